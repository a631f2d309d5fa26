from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """With neither bound, it is only reported."""

    name: str
    value: float
    baseline: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_missed(self) -> bool:
        too_low = self.at_least is not None and self.value < self.at_least
        # NumPy's own booleans are not exit codes.
        return bool(too_low or (self.at_most is not None and self.value > self.at_most))

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        verdict = "MISSED" if self.is_missed else "met"
        targets = [f"target {word} {bound:.3g}, {verdict}" for word, bound in bounds.items() if bound is not None]
        notes = "; ".join(filter(None, [self.baseline, *targets]))
        return f"{self.name}: {self.value:.3f}" + (f" ({notes})" if notes else "")
