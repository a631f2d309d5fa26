"""Statistics that are None, and never 0, where there is nothing to count."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

# It loads `stats` on first use, which spares every command a second.
import scipy


@dataclass(frozen=True)
class Rate:
    count: int
    of: int

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def low(self) -> float | None:
        return self._interval[0]

    @property
    def high(self) -> float | None:
        return self._interval[1]

    @cached_property
    def _interval(self) -> tuple[float | None, float | None]:
        if not self.of:
            return None, None
        interval = scipy.stats.binomtest(self.count, self.of).proportion_ci(0.95, method="wilson")
        return float(interval.low), float(interval.high)


class Spread:
    """Of the values that are known."""

    def __init__(self, values: Iterable[float | None]) -> None:
        self.values = [value for value in values if value is not None]
        self.count = len(self.values)

    @property
    def mean(self) -> float | None:
        return fmean(self.values) if self.values else None

    @property
    def median(self) -> float | None:
        return self._percentile(50)

    @property
    def p90(self) -> float | None:
        return self._percentile(90)

    @property
    def most(self) -> float | None:
        return max(self.values, default=None)

    def _percentile(self, percent: int) -> float | None:
        return float(np.percentile(self.values, percent)) if self.values else None
