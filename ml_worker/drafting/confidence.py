"""From the U-Net's own probability to the chance that it is right."""

import cv2
import msgspec
import numpy as np

from ml_worker.occlusion import FULL_WEIGHT

LEVELS = 256
# What is claimed at most behind a masked object, and anywhere on a photo unlike those that the model learnt from.
GUESS = 127


class Calibration(msgspec.Struct, frozen=True):
    """Platt scaling: a straight line on the scale of log odds.

    The defaults serve a model with no photos held out. Having learnt from so few, it is too sure of itself.
    """

    slope: float = 0.7
    offset: float = 0.0
    # Added under the box of a down-weighted object. It is never positive.
    veil: float = -0.3

    def apply(self, probability: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """All are bytes. `weights` come from the policies of the objects that were found."""
        clear, veiled = (self._table(offset) for offset in (self.offset, self.offset + self.veil))
        confidence = cv2.LUT(probability, clear)
        cv2.copyTo(cv2.LUT(probability, veiled), (weights < FULL_WEIGHT).view(np.uint8), confidence)
        return cv2.copyTo(np.minimum(confidence, GUESS), (weights == 0).view(np.uint8), confidence)

    def _table(self, offset: float) -> np.ndarray:
        return (255 / (1 + np.exp(-self.slope * log_odds() - offset))).round().astype(np.uint8)


def log_odds() -> np.ndarray:
    """Of each byte of probability."""
    probability = (np.arange(LEVELS) + 0.5) / LEVELS
    return np.log(probability / (1 - probability))
