"""How much each pixel counts in learning, given the objects in front of the rock."""

from collections.abc import Mapping

import numpy as np

from ml_worker.data import UNKNOWN, Policy, Sample
from ml_worker.metrics import corners
from ml_worker.scale import size_of

FULL_WEIGHT = 255
POLICY_WEIGHTS: dict[Policy, int] = {"mask": 0, "downweight": 77, "flag": FULL_WEIGHT}


def pixel_weights(sample: Sample, mask: np.ndarray, policies: Mapping[int, Policy]) -> np.ndarray:
    """Bytes in the shape of `mask`: 0 where the domain is unknown, and the strictest policy where boxes overlap."""
    weights = np.where(mask == UNKNOWN, 0, FULL_WEIGHT).astype(np.uint8)
    boxes = sample.boxes or ()
    edges = (corners(boxes) * np.tile(np.divide(size_of(mask), sample.size), 2)).round().clip(min=0).astype(int)
    for box, (x0, y0, x1, y1) in zip(boxes, edges, strict=True):
        covered = weights[y0:y1, x0:x1]
        np.minimum(covered, POLICY_WEIGHTS[policies.get(box.class_id, "flag")], out=covered)
    return weights
