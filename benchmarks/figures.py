from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """More is better."""

    name: str
    value: float
    target: float
    baseline: str = "no baseline"

    @property
    def is_missed(self) -> bool:
        return self.value < self.target

    def __str__(self) -> str:
        verdict = "MISSED" if self.is_missed else "met"
        return f"{self.name}: {self.value:.3f} ({self.baseline}; target {self.target:g}, {verdict})"
