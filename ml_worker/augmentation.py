"""Random changes of view and light. Only training batches pass through here."""

from dataclasses import dataclass

import cv2
import numpy as np

from ml_worker.data import Size

GREY = (114, 114, 114)
OVERHANG = 0.1  # of a window's side


@dataclass(frozen=True)
class View:
    """A window on a photo, applied alike to its pixels and its labels: view = photo * stretch + shift, for x and y."""

    size: Size
    stretch: np.ndarray
    shift: np.ndarray

    @classmethod
    def random(
        cls, rng: np.random.Generator, size: Size, photo_size: Size, focus: np.ndarray, most_zoom: float
    ) -> "View":
        """A zoomed and flipped window that holds the point `focus`, and reaches little past the photo's edges."""
        zoom = most_zoom ** rng.uniform(-1, 1)
        window = np.array(size)
        spare = window - np.array(photo_size) * zoom
        overhang = window * rng.uniform(0, OVERHANG, 2)
        shift = window * rng.uniform(0.1, 0.9, 2) - focus * zoom
        shift = shift.clip(np.minimum(spare, 0) - overhang, np.maximum(spare, 0) + overhang)
        flipped = rng.random(2) < 0.5
        return cls(size, np.where(flipped, -zoom, zoom), np.where(flipped, window - shift, shift))

    def of_image(self, image: np.ndarray) -> np.ndarray:
        return cv2.warpAffine(image, self._matrix(), self.size, flags=cv2.INTER_LINEAR, borderValue=GREY)

    def of_labels(self, labels: np.ndarray) -> np.ndarray:
        """Outside the photo, labels are 0."""
        return cv2.warpAffine(labels, self._matrix(), self.size, flags=cv2.INTER_NEAREST)

    def of_corners(self, corners: np.ndarray) -> np.ndarray:
        """Moves rows of x0, y0, x1, y1, without clipping them."""
        return np.sort(corners.reshape(-1, 2, 2) * self.stretch + self.shift, axis=1).reshape(-1, 4)

    def _matrix(self) -> np.ndarray:
        # OpenCV puts whole numbers at pixel centres, where boxes have them at pixel corners.
        return np.column_stack([np.diag(self.stretch), self.shift + (self.stretch - 1) / 2])


def relight(rng: np.random.Generator, image: np.ndarray, strength: float) -> np.ndarray:
    """Changes brightness and contrast, each by up to the fraction `strength`."""
    brightness, contrast = 1 + rng.uniform(-strength, strength, 2)
    middle = np.mean(cv2.mean(image)[:3])
    tones = ((np.arange(256) - middle) * contrast + middle) * brightness
    return cv2.LUT(image, tones.round().clip(0, 255).astype(np.uint8))
