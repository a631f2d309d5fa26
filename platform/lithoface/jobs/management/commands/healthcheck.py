import socket
from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.jobs.models import QUEUE_NAMES, SCHEDULER
from lithoface.jobs.selectors import ABSENT_AFTER, served_duties


class Command(QuickCommand):
    help = "Succeeds if a worker of this queue, or the scheduler, is running on this machine."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("duty", choices=[*QUEUE_NAMES, SCHEDULER])

    def handle(self, *args: Any, duty: str, **options: Any) -> None:
        host = socket.gethostname()
        if duty not in served_duties(host):
            raise Refusal(f"Nothing on {host} has reported for `{duty}` in the last {ABSENT_AFTER.seconds} seconds.")
        self.stdout.write("ok")
