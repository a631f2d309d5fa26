"""Acceptance rate and mapping-cycle time, read from the events. Imported labels have no decisions, so no part here."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

import numpy as np
from django.db.models import Exists, OuterRef
from django.utils import timezone

from lithoface.maps.models import Event, EventKind, PhotoKind, State
from lithoface.maps.selectors import counts_by_state
from lithoface.mines.models import Mine

MOST_DAYS_SHOWN_SINGLY = 31
# A photo's own time counts only this long before its upload; past that the camera's clock is taken to be wrong.
TRUSTED_CAMERA_LEAD = timedelta(days=3)


@dataclass
class Figures:
    start: date
    accepted: int = 0
    rejected: int = 0
    cycle_hours: list[float] = field(default_factory=list)

    @property
    def acceptance_rate(self) -> float | None:
        decisions = self.accepted + self.rejected
        return self.accepted / decisions if decisions else None

    @property
    def cycles(self) -> int:
        return len(self.cycle_hours)

    @property
    def median_hours(self) -> float | None:
        return self._percentile(50)

    @property
    def p90_hours(self) -> float | None:
        return self._percentile(90)

    def _percentile(self, percent: int) -> float | None:
        return float(np.percentile(self.cycle_hours, percent)) if self.cycle_hours else None


@dataclass(frozen=True)
class Kpis:
    total: Figures
    step: str
    series: list[Figures]
    open_faces: int
    simulated_decisions: int


def kpis(mine: Mine, days: int, now: datetime | None = None) -> Kpis:
    """For the last `days` days in the mine's time zone, today included: in all, and by day or by week."""
    today = (now or timezone.now()).astimezone(mine.zone).date()
    first_day = today - timedelta(days - 1)
    by_week = days > MOST_DAYS_SHOWN_SINGLY

    def period_of(day: date) -> date:
        return max(first_day, day - timedelta(day.weekday())) if by_week else day

    total = Figures(first_day)
    starts = (period_of(first_day + timedelta(offset)) for offset in range(days))
    periods = {start: Figures(start) for start in starts}
    simulated = 0
    signed_before = Event.objects.filter(
        face=OuterRef("face"), id__lt=OuterRef("id"), kind__in=[EventKind.ACCEPTED, EventKind.IMPORTED]
    )
    decisions = mine.events.filter(
        kind__in=[EventKind.ACCEPTED, EventKind.REJECTED],
        face__kind=PhotoKind.FACE,
        at__gte=datetime.combine(first_day, time.min, mine.zone),
        at__lt=datetime.combine(today + timedelta(1), time.min, mine.zone),
    ).values_list("kind", "at", "is_simulated", "face__created_at", "face__photo__taken_at", Exists(signed_before))
    for kind, at, is_simulated, uploaded_at, taken_at, is_revision in decisions.order_by():
        simulated += is_simulated
        for figures in (total, periods[period_of(at.astimezone(mine.zone).date())]):
            if kind == EventKind.REJECTED:
                figures.rejected += 1
                continue
            figures.accepted += 1
            if not is_revision:
                figures.cycle_hours.append((at - _cycle_start(taken_at, uploaded_at)) / timedelta(hours=1))

    open_faces = sum(count for state, count in counts_by_state(mine, PhotoKind.FACE).items() if state != State.ACCEPTED)
    return Kpis(total, "week" if by_week else "day", list(periods.values()), open_faces, simulated)


def _cycle_start(taken_at: datetime | None, uploaded_at: datetime) -> datetime:
    if taken_at and timedelta(0) <= uploaded_at - taken_at <= TRUSTED_CAMERA_LEAD:
        return taken_at
    return uploaded_at
