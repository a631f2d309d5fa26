"""Whether a new model takes the live one's place."""

from statistics import fmean
from typing import Any

from lithoface.common.messages import translatable
from lithoface.learning.models import ModelVersion

Scores = dict[str, Any]

FIRST = translatable("It went live as the mine's first model.")
NOT_COMPARED = translatable("It did not go live: there were too few photos to compare it with model %(rival)s.")
WON = translatable("It went live: it scored %(new)s against model %(rival)s's %(old)s on the same validation photos.")
LOST = translatable(
    "It did not go live: it scored %(new)s against model %(rival)s's %(old)s on the same validation photos."
)


def decide(rival: ModelVersion | None, scores: tuple[Scores, Scores] | None) -> tuple[bool, str]:
    """`scores` are the new model's and the rival's, on the same validation photos. Also says why."""
    if rival is None:
        return True, FIRST
    if scores is None:
        return False, NOT_COMPARED % {"rival": rival.number}
    new, old = (_merit(each) for each in scores)
    figures = {"new": f"{new:.3f}", "old": f"{old:.3f}", "rival": rival.number}
    return (True, WON % figures) if new > old else (False, LOST % figures)


def _merit(scores: Scores) -> float:
    return fmean([scores[key] for key in ("miou", "map50") if scores[key] is not None] or [0])
