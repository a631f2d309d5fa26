"""The size at which a network sees a photo."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ml_worker.data import PixelSource, Size

AREA_TOLERANCE = 2
LONGEST_SIDE = 4096


@dataclass(frozen=True)
class WorkingScale:
    """The working size of a typical training photo.

    Photos of one mine frame much the same rock whatever the camera, so each is brought to the same long side. One of
    an unusual shape is held near the usual area instead, which keeps a panorama legible and bounds memory.
    """

    long_side: int
    pixels: int

    @classmethod
    def typical(cls, sizes: Sequence[Size], fewest_pixels: float, most_pixels: float) -> "WorkingScale":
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
    return [cv2.resize(largest, size, interpolation=cv2.INTER_AREA) for size in sizes]


def size_of(pixels: np.ndarray) -> Size:
    return pixels.shape[1], pixels.shape[0]
