"""Runs of whole days on a mine's clock."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

MOST_DAYS_SHOWN_SINGLY = 31


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    first: date
    last: date
    zone: ZoneInfo

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def start(self) -> datetime:
        return self._midnight(self.first)

    @property
    def end(self) -> datetime:
        return self._midnight(self.last + timedelta(1))

    @property
    def step(self) -> str:
        return "week" if self.days > MOST_DAYS_SHOWN_SINGLY else "day"

    def parts(self) -> list[Period]:
        """Its days, or its weeks from Monday."""
        days = (self.first + timedelta(offset) for offset in range(self.days))
        runs = (list(run) for _, run in groupby(days, lambda day: day.isocalendar()[: 2 if self.step == "week" else 3]))
        return [Period(run[0], run[-1], self.zone) for run in runs]

    def _midnight(self, day: date) -> datetime:
        return datetime.combine(day, time.min, self.zone).astimezone(UTC)
