"""Where a map rests on a draft that the model was unsure of. All rasters here have one size."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

# It loads `ndimage` on first use, which spares every process 0.4 s.
import scipy

DOUBTFUL_BELOW = 0.7 * 255
# As shares of the longer side.
CONTACT_REACH = 0.01
PATCH_SIDE = 0.03
SMALLEST_PATCH_SHARE = 0.001
MOST_PATCHES = 8
ORE_WEIGHT = 5


@dataclass(frozen=True)
class Patch:
    class_id: int
    rows: slice
    columns: slice


def doubtful(labels: np.ndarray, drafted: np.ndarray, confidence: np.ndarray) -> np.ndarray:
    """Ground that the geologist changed is theirs, and the model's doubt says nothing about it."""
    return (labels > 0) & (labels == drafted) & (confidence < DOUBTFUL_BELOW)


def ore_and_contacts(labels: np.ndarray, ore: Collection[int]) -> np.ndarray:
    side = 2 * round(CONTACT_REACH * max(labels.shape)) + 1
    return scipy.ndimage.maximum_filter(np.isin(labels, list(ore)), side) & (labels > 0)


def patches(labels: np.ndarray, is_doubtful: np.ndarray, matters: np.ndarray) -> list[Patch]:
    """The weightiest first. A thin line of doubt runs along every contact, and makes no patch."""
    side = max(1, round(PATCH_SIDE * max(labels.shape)))
    parts, _ = scipy.ndimage.label(scipy.ndimage.uniform_filter(is_doubtful.astype(np.float32), side) > 0.5)
    parts[~is_doubtful] = 0
    areas = np.bincount(parts.ravel())[1:]
    weights = np.bincount(parts.ravel(), np.where(matters, ORE_WEIGHT, 1).ravel())[1:]
    large = [index for index in np.argsort(-weights) if areas[index] >= SMALLEST_PATCH_SHARE * labels.size]
    bounds = scipy.ndimage.find_objects(parts)
    return [
        Patch(int(np.bincount(labels[parts == index + 1]).argmax()), *bounds[index]) for index in large[:MOST_PATCHES]
    ]
