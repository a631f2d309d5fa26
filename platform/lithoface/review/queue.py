"""The submissions that wait for a reviewer, the riskiest first."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db import models
from django.utils import timezone

from lithoface.accounts.models import User
from lithoface.maps.models import Event, Face, Revision, State
from lithoface.maps.selectors import NEVER_SHOWN, SHOWN_WITH
from lithoface.mines.models import Mine
from lithoface.review.assessing import assess


class Concern(models.TextChoices):
    DOUBT = "doubt"
    FLAGGED = "flagged"
    GUESS = "guess"
    DISAGREEMENT = "disagreement"
    AGE = "age"


@dataclass(frozen=True)
class Scale:
    """A concern counts from `noticed`, and gives a whole point at `full`."""

    noticed: float
    full: float
    most_points: float = 1


SCALES = {
    Concern.DOUBT: Scale(noticed=0.1, full=0.5),
    Concern.FLAGGED: Scale(noticed=1, full=4),
    Concern.GUESS: Scale(noticed=1, full=1),
    Concern.DISAGREEMENT: Scale(noticed=0.25, full=0.5),
    # In hours, and with no cap, so that no map waits for ever behind riskier ones.
    Concern.AGE: Scale(noticed=12, full=48, most_points=float("inf")),
}


@dataclass(frozen=True)
class Reason:
    kind: Concern
    value: float
    points: float


class Signs(NamedTuple):
    """All that a submission's place in the queue depends on."""

    face_id: UUID
    author_id: UUID | None
    submitted_at: datetime
    # Of its assessment. A map that was submitted before an upgrade has none yet.
    doubt: float
    flagged_objects: int
    is_guess: bool
    disagreement: float | None

    def reasons(self, now: datetime) -> list[Reason]:
        values = {
            Concern.DOUBT: self.doubt,
            Concern.FLAGGED: self.flagged_objects,
            Concern.GUESS: self.is_guess,
            Concern.DISAGREEMENT: self.disagreement or 0,
            Concern.AGE: (now - self.submitted_at) / timedelta(hours=1),
        }
        reasons = [
            Reason(kind, value, min(value / SCALES[kind].full, SCALES[kind].most_points))
            for kind, value in values.items()
            if value >= SCALES[kind].noticed
        ]
        return sorted(reasons, key=lambda reason: -reason.points)


@dataclass
class Waiting:
    signs: Signs
    reasons: list[Reason]
    may_accept: bool
    # Loaded only for those that are shown, since that takes five times as long as ranking them.
    face: Any = None

    @property
    def submission(self) -> Revision:
        return self.face.latest

    @property
    def risk(self) -> float:
        return sum(reason.points for reason in self.reasons)


def queue(mine: Mine, reviewer: User, offset: int, limit: int) -> tuple[int, list[Waiting]]:
    """Its length and one page. Equal risks go oldest first, and maps that this reviewer may not accept go last."""
    found = _waiting(mine, reviewer, mine.faces.all())
    found.sort(key=lambda each: (not each.may_accept, -each.risk, each.signs.submitted_at))
    return len(found), _with_faces(found[offset:][:limit])


def waiting(face: Face, reviewer: User) -> Waiting | None:
    found = _waiting(face.mine, reviewer, Face.objects.filter(pk=face.pk))
    return next(iter(_with_faces(found)), None)


def _waiting(mine: Mine, reviewer: User, faces: models.QuerySet[Face]) -> list[Waiting]:
    in_review = faces.filter(state=State.IN_REVIEW).order_by()
    assessed = [f"latest__assessment__{name}" for name in Signs._fields[3:]]
    now, found = timezone.now(), []
    for row in in_review.values_list("pk", "latest__author", "latest__created_at", *assessed):
        signs = Signs._make(row)
        if signs.doubt is None:
            assessment = assess(Face.objects.get(pk=signs.face_id))
            signs = signs._replace(**{name: getattr(assessment, name) for name in Signs._fields[3:]})
        found.append(Waiting(signs, signs.reasons(now), signs.author_id != reviewer.pk or mine.allows_self_review))
    return found


def _with_faces(shown: list[Waiting]) -> list[Waiting]:
    """Leaves out any that somebody has decided meanwhile."""
    simulated = Event.objects.filter(face=models.OuterRef("pk"), revision=models.OuterRef("latest"), is_simulated=True)
    faces = (
        Face.objects.select_related(*SHOWN_WITH, "latest__author")
        .annotate(is_simulated=models.Exists(simulated))
        .defer("latest__document", "latest__domain_areas", "latest__box_counts", "latest__oddities", *NEVER_SHOWN)
        .order_by()
        .in_bulk([each.signs.face_id for each in shown])
    )
    for each in shown:
        each.face = faces[each.signs.face_id]
    return [each for each in shown if each.face.state == State.IN_REVIEW]
