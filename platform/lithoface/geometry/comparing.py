"""How two maps of one photo differ, as rasters of class ids with 0 for unmapped."""

from dataclasses import dataclass

import numpy as np

from lithoface.geometry.rasterising import values_in


@dataclass(frozen=True)
class Difference:
    is_changed: np.ndarray
    # Of the ground that either map covers.
    changed_share: float
    # The mean over the domains that either map has there, on the ground that the second map covers.
    iou: float | None


def difference(first: np.ndarray, second: np.ndarray, face: np.ndarray | None = None) -> Difference:
    """Only inside `face`, where it is given: cutting the floor away corrects no rock."""
    is_counted = ((first > 0) | (second > 0)) & (True if face is None else face)
    is_changed = is_counted & (first != second)
    scored = is_counted & (second > 0)
    one, other = first[scored], second[scored]
    ious = [
        np.sum((one == domain) & (other == domain)) / np.sum((one == domain) | (other == domain))
        for domain in {*values_in(one), *values_in(other)} - {0}
    ]
    share = is_changed.sum() / max(1, is_counted.sum())
    return Difference(is_changed, float(share), float(np.mean(ious)) if ious else None)
