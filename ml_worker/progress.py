"""Shares out the time until the deadline, and tells the caller how far along it is."""

import time
from collections.abc import Callable

REPORT_EVERY_SECONDS = 0.4


class Phase:
    """A stretch of the run, with its own deadline and its own part of the progress bar."""

    def __init__(self, text: str, deadline: float, show: Callable[[float, str], None], spent: float = 0) -> None:
        self.deadline = deadline
        self._text = text
        self._show = show
        self._started = time.time() - spent
        self._next_report = 0.0
        self.report(0)

    def seconds_spent(self) -> float:
        return time.time() - self._started

    def seconds_left(self) -> float:
        return self.deadline - time.time()

    def fraction_spent(self) -> float:
        return self.seconds_spent() / max(self.deadline - self._started, 1e-3)

    def report(self, fraction: float) -> None:
        """Cheap enough to call in any loop: the caller, who may write to a database, hears only now and then."""
        if time.time() >= self._next_report:
            self._show(fraction, self._text)
            self._next_report = time.time() + REPORT_EVERY_SECONDS


class Timetable:
    """Hands out phases one after another. Time that one leaves unused goes to those after it."""

    def __init__(self, deadline: float, report: Callable[[float, str], None]) -> None:
        self._deadline = deadline
        self._report = report
        self._allotted = 0.0
        self._shown = 0.0

    def phase(
        self, text: str, time_share: float, bar_share: float | None = None, sparing: float = 0, spent: float = 0
    ) -> Phase:
        """Shares are of what is left, once `sparing` seconds are set aside.

        A phase that seldom needs all its time should ask for less of the bar. `spent` is the time that an earlier
        attempt gave to this phase, by which the whole run is now shorter.
        """
        start = self._allotted
        width = (1 - start) * (time_share if bar_share is None else bar_share)
        self._allotted += width

        def show(fraction: float, text: str) -> None:
            self._shown = max(self._shown, start + width * min(fraction, 1))
            self._report(self._shown, text)

        now = time.time()
        deadline = now + (self._deadline - sparing - now) * time_share - spent
        self._deadline -= spent
        return Phase(text, deadline, show, spent)
