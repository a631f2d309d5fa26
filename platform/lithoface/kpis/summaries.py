"""Statistics that are None, and never 0, where there is nothing to count."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import sqrt
from statistics import NormalDist, fmean, quantiles

# For intervals of 95%.
Z = NormalDist().inv_cdf(0.975)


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
        # Wilson's. SciPy gives it only after an exact test, which takes a millisecond for each rate.
        reach = Z * sqrt(self.count * (self.of - self.count) / self.of + Z**2 / 4)
        low, high = ((self.count + Z**2 / 2 + side) / (self.of + Z**2) for side in (-reach, reach))
        return low if self.count else 0.0, high if self.count < self.of else 1.0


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
        return self._decile(5)

    @property
    def p90(self) -> float | None:
        return self._decile(9)

    @property
    def most(self) -> float | None:
        return max(self.values, default=None)

    def _decile(self, tenths: int) -> float | None:
        return float(quantiles(self.values, n=10, method="inclusive")[tenths - 1]) if self.values else None
