"""What goes into learning and what comes out of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

Size = tuple[int, int]  # width, height
Policy = Literal["mask", "downweight", "flag"]
# Photos are passed as functions of a size, so that the caller can decode a large JPEG at a fraction of its cost.
PixelSource = Callable[[Size], np.ndarray]

# Why a photo is unlike those that a model learnt from.
Oddity = Literal["dark", "blurred", "unfamiliar"]

UNKNOWN = 0
ID_COUNT = 256


@dataclass(frozen=True)
class Rules:
    """What a mine says of its classes. It can change after a model is trained, so it is not part of one."""

    # By object class. One that is missing leaves the rock under it as it is.
    policies: Mapping[int, Policy] = field(default_factory=dict)
    # A domain that has been merged -> the one that took its place.
    merged: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Box:
    """An object, in pixels of the full upright photo."""

    class_id: int
    x0: float
    y0: float
    x1: float
    y1: float
    score: float = 1.0


@dataclass(frozen=True)
class Sample:
    """A photo and its labels.

    `image` gives uint8 RGB at the size asked, and `mask` uint8 domain ids, with UNKNOWN where nobody drew.
    Labels that are None were never made; empty `boxes` say that the photo has no objects.
    Photos of one `group`, such as a heading, look alike. Core photos, and those of hand samples, prepare for faces.
    """

    key: str
    size: Size
    image: PixelSource
    mask: PixelSource | None
    boxes: tuple[Box, ...] | None
    group: str = ""
    is_core: bool = False


@dataclass(frozen=True)
class Prediction:
    """A draft of one photo.

    `labels` (domain ids) and `confidence` (the chance that a label is right, 0 to 255) cover the whole photo, at the
    model's working size and at a quarter of it. `boxes` reach down to low scores, for scoring; those from
    `box_threshold` up are shown.
    """

    size: Size
    labels: np.ndarray | None
    confidence: np.ndarray | None
    boxes: tuple[Box, ...]
    box_threshold: float
    oddities: tuple[Oddity, ...] = ()

    @property
    def shown_boxes(self) -> list[Box]:
        return [box for box in self.boxes if box.score >= self.box_threshold]

    def full_labels(self) -> np.ndarray:
        """The labels at the photo's own size, sampled at pixel centres; all UNKNOWN from a model without domains."""
        width, height = self.size
        if self.labels is None:
            return np.full((height, width), UNKNOWN, np.uint8)
        rows = _nearest_indices(self.labels.shape[0], height)
        columns = _nearest_indices(self.labels.shape[1], width)
        return self.labels.take(columns, axis=1).take(rows, axis=0)


def _nearest_indices(source_length: int, length: int) -> np.ndarray:
    return (2 * np.arange(length) + 1) * source_length // (2 * length)
