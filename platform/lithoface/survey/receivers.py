from typing import Any

from django.dispatch import receiver

from lithoface.maps.models import Event, EventKind
from lithoface.maps.states import moved
from lithoface.survey.services import follow_outline


@receiver(moved)
def follow_map(event: Event, **_: Any) -> None:
    if event.kind in (EventKind.SUBMITTED, EventKind.ACCEPTED, EventKind.IMPORTED, EventKind.WITHDRAWN):
        follow_outline(event.face, event.actor)
