"""The size at which a network sees a photo."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ml_worker.data import PixelSource, Size

AREA_TOLERANCE = 2
LONGEST_SIDE = 4096
COARSEST_STRIDE = 32


@dataclass(frozen=True)
class WorkingScale:
    """The working size of a typical training photo.

    Photos of one mine frame much the same rock whatever the camera, so each is brought to the same long side. One of
    an unusual shape is held near the usual area instead, which keeps a panorama legible and bounds memory.
    """

    long_side: int
    pixels: int

    @classmethod
    def typical(cls, sizes: Sequence[Size], fewest_pixels: float, most_pixels: float) -> WorkingScale:
        """The photos' median shape at their median area, or at the nearer bound where that lies outside."""
        pixels = np.clip(np.median([width * height for width, height in sizes]), fewest_pixels, most_pixels)
        elongation = np.median([max(size) / min(size) for size in sizes])
        return cls(long_side=round(math.sqrt(pixels * elongation)), pixels=round(pixels))

    def size_for(self, size: Size) -> Size:
        width, height = size
        same_area = math.sqrt(self.pixels / (width * height))
        slack = math.sqrt(AREA_TOLERANCE)
        factor = min(max(self.long_side / max(size), same_area / slack), same_area * slack, LONGEST_SIDE / max(size))
        return max(1, round(width * factor)), max(1, round(height * factor))


def read_at_sizes(image: PixelSource, sizes: Iterable[Size]) -> list[np.ndarray]:
    """The photo at each size, from a single decode."""
    sizes = list(sizes)
    largest = np.ascontiguousarray(image(max(sizes, key=math.prod)))
    return [_shrunk(largest, size) for size in sizes]


def _shrunk(image: np.ndarray, size: Size) -> np.ndarray:
    # Up to a halving, interpolation skips no pixel, and is several times quicker than averaging areas.
    is_slight = 2 * size[0] > image.shape[1]
    return cv2.resize(image, size, interpolation=cv2.INTER_LINEAR if is_slight else cv2.INTER_AREA)


def size_of(pixels: np.ndarray) -> Size:
    return pixels.shape[1], pixels.shape[0]


def padded(image: np.ndarray) -> np.ndarray:
    """Extended at the right and the bottom to a whole number of strides, so that a network's maps all line up."""
    width, height = size_of(image)
    return cv2.copyMakeBorder(image, 0, -height % COARSEST_STRIDE, 0, -width % COARSEST_STRIDE, cv2.BORDER_REFLECT)
