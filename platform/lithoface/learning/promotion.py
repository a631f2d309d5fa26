"""Whether a new model takes the live one's place."""

from statistics import fmean
from typing import Any

from lithoface.learning.models import ModelVersion

Scores = dict[str, Any]


def decide(rival: ModelVersion | None, scores: tuple[Scores, Scores] | None) -> tuple[bool, str]:
    """`scores` are the new model's and the rival's, on the same validation photos. Also says why."""
    if rival is None:
        return True, "It went live as the mine's first model."
    if scores is None:
        return False, f"It did not go live: there were too few photos to compare it with model {rival.number}."
    new, old = (_merit(each) for each in scores)
    comparison = f"it scored {new:.3f} against model {rival.number}'s {old:.3f} on the same validation photos."
    return (True, f"It went live: {comparison}") if new > old else (False, f"It did not go live: {comparison}")


def _merit(scores: Scores) -> float:
    return fmean([scores[key] for key in ("miou", "map50") if scores[key] is not None] or [0])
