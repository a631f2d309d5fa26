from collections.abc import Iterator
from typing import Any

from benchmarks.figures import Figure

STOCK_MINUTES = 10
OUR_MINUTES = STOCK_MINUTES / 5


def training_speed(name: str, miou: float, seconds: float, stock_miou: float) -> Figure:
    """Our time is the whole command's: starting, reading, checking, learning, calibrating and scoring."""
    share = seconds / (60 * STOCK_MINUTES)
    beside = f"took {share:.2f} of the {STOCK_MINUTES} minutes after which stock has {stock_miou:.3f}"
    return Figure(f"{name}: mIoU in a fifth of stock's time", miou, beside, at_least=stock_miou)


def calibration(name: str, scores: dict[str, Any]) -> Iterator[Figure]:
    flagged = f"{scores['odd_photos']} of {scores['photos']} photos flagged"
    yield Figure(f"{name}: expected calibration error", scores["ece"], flagged, at_most=0.03)
    yield Figure(f"{name}: the same near contacts", scores["ece_near_contacts"])
    for domain, own in scores["per_class"].items():
        if "ece" in own:
            yield Figure(f"{name}: the same for {domain}", own["ece"], f"IoU {own['iou']:.3f}")


def average_precisions(scores: dict[str, Any]) -> str:
    return ", ".join(f"{name} {own['ap50']:.3f}" for name, own in scores["per_class"].items() if "ap50" in own)
