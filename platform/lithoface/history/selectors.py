"""Which maps stand, and what became of the others."""

from dataclasses import dataclass
from uuid import UUID

from django.db import models

from lithoface.maps.models import Event, EventKind, Face, Revision

MAKINGS = (EventKind.DRAFTED, EventKind.SUBMITTED, EventKind.ACCEPTED, EventKind.IMPORTED)


class Fate(models.TextChoices):
    """All but the first are also the kinds of event that bring them about."""

    STANDS = "stands"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    SUPERSEDED = "superseded"


@dataclass(frozen=True)
class Step:
    number: int
    revision: Revision
    making: Event
    fate: str | None
    ending: Event | None


def steps_of(face: Face) -> list[Step]:
    """Each revision without its document, oldest first."""
    bulky = ("revision__document", "revision__model_version__snapshot")
    events = list(face.events.select_related("actor", "revision__model_version").defer(*bulky))
    endings: dict[UUID | None, Event] = {event.revision_id: event for event in events if event.kind in Fate.values}
    steps: list[Step] = []
    for event in events:
        if event.kind in MAKINGS and event.revision:
            ending = endings.get(event.revision_id)
            fate = ending.kind if ending else Fate.STANDS if event.revision_id == face.accepted_id else None
            steps.append(Step(len(steps) + 1, event.revision, event, fate, ending))
    return steps
