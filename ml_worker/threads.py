"""Chooses how many CPU threads to compute on, by trying them.

torch's threads wait for each other after every operation. When another program takes a core from one of them, all
threads together run up to ten times slower than one alone, and a mine's PC trains, drafts and serves pages at once.
"""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

import torch

PATIENCE = 30  # seconds of work for each second that retrying a slower count is expected to waste
SMOOTHING = 0.3


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


class ThreadChooser:
    """Times repeats of one piece of work, and runs each on the count that has lately been quickest."""

    def __init__(self, most_threads: int) -> None:
        self._counts = sorted({1, max(1, most_threads // 2), most_threads})
        self._seconds: dict[int, float] = {}
        self._last_tried: dict[int, float] = {}  # on the scale of _worked
        self._worked = 0.0
        self._warm = False

    def expected_seconds(self) -> float:
        return min(self._seconds.values(), default=0.0)

    def quickest(self) -> int:
        return min(self._seconds, key=self._seconds.__getitem__, default=1)

    @contextmanager
    def timed(self, seconds_left: float = math.inf) -> Iterator[None]:
        count = self._choose(seconds_left)
        started = time.time()
        with torch_threads(count):
            yield
        # The first run also pays for allocations and kernel choices, so its time says nothing.
        if self._warm:
            self._record(count, max(0.0, time.time() - started))
        self._warm = True

    def _choose(self, seconds_left: float) -> int:
        for count in self._counts:
            if count not in self._seconds:
                return count
        quickest, *slower = sorted(self._counts, key=self._seconds.__getitem__)
        for count in slower:
            wait = PATIENCE * (self._seconds[count] - self._seconds[quickest])
            if self._worked - self._last_tried[count] > wait and 4 * self._seconds[count] < seconds_left:
                return count
        return quickest

    def _record(self, count: int, seconds: float) -> None:
        """Smooths a run of times, so that one hiccup changes nothing. A retry replaces its stale time outright."""
        in_use = self._last_tried.get(count) == self._worked
        self._seconds[count] = SMOOTHING * seconds + (1 - SMOOTHING) * self._seconds[count] if in_use else seconds
        self._worked += seconds
        self._last_tried[count] = self._worked
