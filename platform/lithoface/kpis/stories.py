"""Reads the events of the faces that bear on a period, and of no others, so that a mine's age costs nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from lithoface.kpis.batches import in_batches
from lithoface.kpis.scope import Scope
from lithoface.kpis.tags import OPEN_STATES
from lithoface.maps.models import Event, EventKind, PhotoKind

# A photo's own time counts only this long before its upload; past that the camera's clock is taken to be wrong.
TRUSTED_CAMERA_LEAD = timedelta(days=3)


class Step(NamedTuple):
    """An event, and from `model` on its revision."""

    kind: str
    at: datetime
    actor: UUID | None
    is_simulated: bool
    category: str
    is_own: bool
    is_corrected: bool
    began_at: datetime | None
    hands_on_seconds: float | None
    model: int | None
    is_assisted: bool | None
    differs_from_draft: bool | None
    changed_share: float | None
    draft_iou: float | None
    seconds_to_3d: float | None


OF_REVISION = {
    "model": "revision__model_version__number",
    "is_assisted": "revision__is_assisted",
    "differs_from_draft": "revision__is_corrected",
    "changed_share": "revision__changed_share",
    "draft_iou": "revision__draft_iou",
    "seconds_to_3d": "revision__arrival__seconds",
}


@dataclass(slots=True)
class Story:
    face: UUID
    state: str
    uploaded_at: datetime
    taken_at: datetime | None
    steps: list[Step] = field(default_factory=list)

    @property
    def captured_at(self) -> datetime | None:
        """None where the camera gave no time, or none that can be believed."""
        is_trusted = self.taken_at and timedelta(0) <= self.uploaded_at - self.taken_at <= TRUSTED_CAMERA_LEAD
        return self.taken_at if is_trusted else None

    @property
    def is_simulated(self) -> bool:
        return self.steps[0].is_simulated

    @property
    def started_at(self) -> datetime:
        return self.captured_at or self.uploaded_at


def stories_in(scope: Scope) -> Iterable[Story]:
    stories = {face[0]: Story(*face) for face in _faces(scope)}
    columns = [OF_REVISION.get(name, name) for name in Step._fields]
    # Given a subquery and not the ids, PostgreSQL misjudges their number and reads every event of every year.
    for ids in in_batches(stories):
        for row in Event.objects.filter(face__in=ids).values_list("face", *columns):
            stories[row[0]].steps.append(Step._make(row[1:]))
    return stories.values()


def _faces(scope: Scope) -> Iterable[tuple[Any, ...]]:
    """Whatever was open or decided in the period is either open still, or has been accepted since it began."""
    columns = ("id", "state", "created_at", "photo__taken_at")
    still_open = scope.mine.faces.filter(kind=PhotoKind.FACE, state__in=OPEN_STATES, **scope.place())
    closed = scope.mine.events.filter(
        kind__in=[EventKind.ACCEPTED, EventKind.WITHDRAWN],
        at__gte=scope.period.start,
        face__kind=PhotoKind.FACE,
        face__created_at__lt=scope.period.end,
        **scope.place("face__"),
    )
    of_closed = closed.order_by().values_list(*(f"face__{column}" for column in columns))
    # A face may come twice. To drop repeats SQLite would want them sorted, and read every face of the mine to get that.
    return still_open.order_by().values_list(*columns).union(of_closed, all=True)
