"""What each object's policy does to the rock under its box."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from ml_worker.data import Box, Policy, Size
from ml_worker.scale import size_of

FULL_WEIGHT = 255
POLICY_WEIGHTS: dict[Policy, int] = {"mask": 0, "downweight": 77, "flag": FULL_WEIGHT}
GREY = (114, 114, 114)


def pixel_weights(boxes: Iterable[Box], photo_size: Size, size: Size, policies: Mapping[int, Policy]) -> np.ndarray:
    """Bytes at `size` that say how much each pixel counts. Where boxes overlap, the strictest policy holds."""
    weights = np.full(size[::-1], FULL_WEIGHT, np.uint8)
    for box, window in _windows(boxes, photo_size, size):
        np.minimum(weights[window], POLICY_WEIGHTS[policies.get(box.class_id, "flag")], out=weights[window])
    return weights


def with_masked_objects_hidden(
    image: np.ndarray, boxes: Iterable[Box], photo_size: Size, policies: Mapping[int, Policy]
) -> np.ndarray:
    """Paint follows the contacts, so a network that saw it would learn the paint in the place of the rock beside it."""
    image = image.copy()
    for box, window in _windows(boxes, photo_size, size_of(image)):
        if policies.get(box.class_id) == "mask":
            image[window] = GREY
    return image


def _windows(boxes: Iterable[Box], photo_size: Size, size: Size) -> Iterator[tuple[Box, tuple[slice, slice]]]:
    stretch = np.tile(np.divide(size, photo_size), 2)
    for box in boxes:
        x0, y0, x1, y1 = (stretch * (box.x0, box.y0, box.x1, box.y1)).round().clip(min=0).astype(int)
        yield box, (slice(y0, y1), slice(x0, x1))
