"""The submissions that wait for a reviewer, the riskiest first."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.utils import timezone

from lithoface.accounts.models import User
from lithoface.maps.models import Event, Face, Revision, State
from lithoface.maps.selectors import faces_of
from lithoface.mines.models import Mine
from lithoface.review.assessing import assess
from lithoface.review.models import Assessment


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


@dataclass(frozen=True)
class Waiting:
    face: Face
    submission: Revision
    assessment: Assessment
    may_accept: bool
    is_simulated: bool
    now: datetime

    @cached_property
    def reasons(self) -> list[Reason]:
        found = self.assessment
        values = {
            Concern.DOUBT: found.doubt,
            Concern.FLAGGED: found.flagged_objects,
            Concern.GUESS: found.is_guess,
            Concern.DISAGREEMENT: found.disagreement or 0,
            Concern.AGE: (self.now - self.submission.created_at) / timedelta(hours=1),
        }
        reasons = [
            Reason(kind, value, min(value / SCALES[kind].full, SCALES[kind].most_points))
            for kind, value in values.items()
            if value >= SCALES[kind].noticed
        ]
        return sorted(reasons, key=lambda reason: -reason.points)

    @property
    def risk(self) -> float:
        return sum(reason.points for reason in self.reasons)


def in_review(mine: Mine) -> models.QuerySet[Any]:
    simulated = Event.objects.filter(face=models.OuterRef("pk"), revision=models.OuterRef("latest"), is_simulated=True)
    return faces_of(mine).filter(state=State.IN_REVIEW).annotate(is_simulated=models.Exists(simulated))


def waiting(face: Any, reviewer: User, now: datetime | None = None) -> Waiting:
    """Of a face from `in_review`."""
    submission = face.latest
    # A map that was submitted before an upgrade has none yet.
    assessment = getattr(submission, "assessment", None) or assess(face)
    may_accept = submission.author_id != reviewer.pk or face.mine.allows_self_review
    return Waiting(face, submission, assessment, may_accept, face.is_simulated, now or timezone.now())


def queue(mine: Mine, reviewer: User) -> list[Waiting]:
    """Equal risks go oldest first, and maps that this reviewer may not accept go last."""
    faces = (
        in_review(mine)
        .select_related("latest__assessment", "latest__author")
        .defer("latest__document", "latest__domain_areas", "latest__box_counts", "latest__oddities")
        .defer("latest__assessment__stops", "photo__look")
        .order_by()
    )
    now = timezone.now()
    found = [waiting(face, reviewer, now) for face in faces]
    return sorted(found, key=lambda each: (not each.may_accept, -each.risk, each.submission.created_at))
