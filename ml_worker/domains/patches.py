"""Where each domain lies in the training photos, so that a crop is never wasted on rock that nobody drew."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ml_worker.data import Sample
from ml_worker.store import ArrayStore

POINTS_PER_PATCH = 256


@dataclass(frozen=True)
class Patch:
    """The part of one photo that shows one domain."""

    class_id: int
    photo: str
    group: str
    is_core: bool
    layers: Path  # five channels: red, green, blue, domain id and weight
    points: np.ndarray  # x and y of some of its pixels
    pixels: int

    def window(self, side: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The image and the labels round one of its pixels, moved to lie within the photo, or all of a small one."""
        layers = np.load(self.layers, mmap_mode="r")
        spare = np.maximum(np.array(layers.shape[1::-1]) - side, 0)
        x, y = (rng.choice(self.points) - side // 2).clip(0, spare)
        channels = cv2.split(layers[y : y + side, x : x + side])
        return cv2.merge(channels[:3]), cv2.merge(channels[3:])


def patches_of(
    sample: Sample, image: np.ndarray, mask: np.ndarray, weights: np.ndarray, store: ArrayStore
) -> Iterator[Patch]:
    counted = (mask * (weights > 0)).ravel()
    areas = np.bincount(counted)
    if not areas[1:].any():
        return
    layers = store.put(cv2.merge([*cv2.split(image), mask, weights]))
    for class_id in (np.flatnonzero(areas[1:]) + 1).tolist():
        picked = np.random.default_rng(class_id).choice(np.flatnonzero(counted == class_id), POINTS_PER_PATCH)
        points = np.column_stack(np.unravel_index(picked, mask.shape)[::-1]).astype(np.int16)
        yield Patch(class_id, sample.key, sample.group, sample.is_core, layers, points, int(areas[class_id]))


def odds_of(patches: Sequence[Patch]) -> np.ndarray:
    """By the root of the area, among domains and then among their photos.

    A rare domain is so seen often, while a stray speck does not count as a whole one.
    """
    class_ids, areas = np.array([(patch.class_id, patch.pixels) for patch in patches]).T
    of_domain = np.sqrt(np.bincount(class_ids, areas))
    within_domain = np.sqrt(areas) / np.bincount(class_ids, np.sqrt(areas))[class_ids]
    return of_domain[class_ids] / of_domain.sum() * within_domain
