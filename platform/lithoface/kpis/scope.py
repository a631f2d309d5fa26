from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.kpis.period import Period
from lithoface.mines.models import Mine

MOST_DAYS = 3660


@dataclass(frozen=True)
class Scope:
    """What a reader has asked to see."""

    mine: Mine
    period: Period
    now: datetime
    level: UUID | None = None
    heading: UUID | None = None
    person: UUID | None = None
    model: int | None = None

    def place(self, path: str = "") -> dict[str, UUID]:
        """Lookups that keep to the level and heading, for a model that reaches its face by `path`."""
        chosen = {"heading__level": self.level, "heading": self.heading}
        return {path + lookup: value for lookup, value in chosen.items() if value}


def scope_of(mine: Mine, days: int, start: date | None = None, end: date | None = None, **filters: Any) -> Scope:
    """The period ends today at the latest, and is `days` long unless it has a `start`."""
    now = timezone.now()
    today = now.astimezone(mine.zone).date()
    last = min(end or today, today)
    period = Period(start or last - timedelta(days - 1), last, mine.zone)
    if period.days < 1:
        raise Refusal(gettext("The period must start by its last day, and by today."))
    if period.days > MOST_DAYS:
        raise Refusal(gettext("The period can be ten years long at most."))
    return Scope(mine, period, now, **filters)
