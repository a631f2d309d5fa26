"""A kombu transport on a table of the site's database, for a site with no Redis.

kombu's own SQL transport looks once a second, and keeps every message for ever.
"""

from queue import Empty
from typing import Any

from kombu.transport import virtual

from lithoface.common.outages import patiently
from lithoface.jobs.models import Message


class Channel(virtual.Channel):
    def _put(self, queue: str, message: dict[str, Any], **options: Any) -> None:
        Message.objects.create(queue=queue, payload=message)

    def _get(self, queue: str, timeout: float | None = None) -> dict[str, Any]:
        if payload := patiently(lambda: _take(queue)):
            return payload
        raise Empty

    def _size(self, queue: str) -> int:
        return Message.objects.filter(queue=queue).count()

    def _purge(self, queue: str) -> int:
        return Message.objects.filter(queue=queue).delete()[0]


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "database"
    polling_interval = 0.1


def _take(queue: str) -> dict[str, Any] | None:
    # Two workers may take the same message. Only one of them can claim its job.
    if not (message := Message.objects.filter(queue=queue).order_by("id").first()):
        return None
    message.delete()
    return message.payload
