"""How well the confidence layer tells the chance of being right."""

from typing import Any

import cv2
import numpy as np

from ml_worker.data import ID_COUNT, UNKNOWN

BINS = 15
# How near a contact is near, as a share of the photo's long side.
CONTACT_REACH = 0.01


class ReliabilityTally:
    """Sums weight, confidence and rightness, by drafted domain, by nearness to a true contact, and by confidence."""

    def __init__(self) -> None:
        self._sums = np.zeros((3, ID_COUNT, 2, BINS))

    def add(self, truth: np.ndarray, labels: np.ndarray, confidence: np.ndarray, weights: np.ndarray) -> None:
        """All are bytes of one shape."""
        counted = (truth != UNKNOWN) & (weights > 0)
        weight, claimed = weights[counted] / 255, confidence[counted] / 255
        bins = np.minimum(claimed * BINS, BINS - 1).astype(np.intp)
        cells = (labels[counted].astype(np.intp) * 2 + _near_contacts(truth)[counted]) * BINS + bins
        for sums, values in zip(self._sums, (1, claimed, (labels == truth)[counted]), strict=True):
            sums += np.bincount(cells, weight * values, sums.size).reshape(sums.shape)

    def scores(self) -> dict[str, Any] | None:
        """The expected calibration error in all, near contacts and for each drafted domain, and the plot's points."""
        overall = self._sums.sum(axis=(1, 2))
        if not overall.any():
            return None
        by_domain = self._sums.sum(axis=2)
        return {
            "ece": _error(overall),
            "near_contacts": _error(self._sums[:, :, 1].sum(axis=1)),
            "domains": {i: _error(by_domain[:, i]) for i in np.flatnonzero(by_domain[0].any(axis=1)).tolist()},
            "bins": [
                {"confidence": claimed / weight, "accuracy": right / weight, "share": weight / float(overall[0].sum())}
                for weight, claimed, right in overall.T.tolist()
                if weight
            ],
        }


def _error(sums: np.ndarray) -> float | None:
    weight, claimed, right = sums
    return float(np.abs(claimed - right).sum() / weight.sum()) if weight.any() else None


def _near_contacts(truth: np.ndarray) -> np.ndarray:
    """Where two domains lie within reach. The edge of what was mapped is no contact."""
    window = np.ones((2 * round(max(truth.shape) * CONTACT_REACH) + 1,) * 2, np.uint8)
    return cv2.dilate(truth, window) > cv2.erode(np.where(truth == UNKNOWN, np.uint8(255), truth), window)
