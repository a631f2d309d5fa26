"""Reads what the networks put out, whether torch or OpenVINO ran them."""

from collections.abc import Sequence
from math import ceil

import cv2
import numpy as np

from ml_worker.data import ID_COUNT, Box, Size
from ml_worker.metrics import areas
from ml_worker.scale import padded, size_of

DETAIL_WINDOW = 7
DETAIL_GAIN = 5
LOWEST_SCORE = 0.001
SAME_OBJECT_IOU = 0.4
MOST_BOXES = 300
MOST_CANDIDATES = 1500


def detail_of(image: np.ndarray) -> np.ndarray:
    """How much lighter each pixel is than those around it."""
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    around = cv2.blur(grey, (DETAIL_WINDOW, DETAIL_WINDOW))
    return cv2.addWeighted(grey, DETAIL_GAIN / 255, around, -DETAIL_GAIN / 255, 0, dtype=cv2.CV_32F)


def domains_of(
    image: np.ndarray, logits: np.ndarray, gains: np.ndarray, class_ids: Sequence[int]
) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's domain id and, on the U-Net's coarser grid, the probability of it from 0 to 255.

    `UNet` says what the logits and gains are.
    """
    (width, height), detail = size_of(image), detail_of(padded(image))
    full = size_of(detail)
    best = np.full(detail.shape, -np.inf, np.float32)
    labels = np.zeros(detail.shape, np.uint8)
    # A class at a time, so that memory does not grow with their number.
    for class_id, logit, gain in zip(class_ids, logits, gains, strict=True):
        score = cv2.resize(logit, full)
        cv2.accumulateProduct(cv2.resize(gain, full), detail, score)
        cv2.copyTo(np.full_like(labels, class_id), cv2.compare(score, best, cv2.CMP_GT), labels)
        cv2.max(score, best, best)
    probability = 255 / np.exp(logits - logits.max(axis=0)).sum(axis=0)
    stride = full[0] / probability.shape[1]
    return labels[:height, :width], probability[: ceil(height / stride), : ceil(width / stride)].round().astype(
        np.uint8
    )


def boxes_of(proposals: np.ndarray, class_ids: Sequence[int], seen_size: Size, photo_size: Size) -> tuple[Box, ...]:
    """The objects, best first, in pixels of the full photo. A column of `proposals` is x, y, width, height, scores."""
    classes, columns = np.nonzero(proposals[4:] > LOWEST_SCORE)
    scores = proposals[4 + classes, columns]
    ranked = np.argsort(-scores, kind="stable")[:MOST_CANDIDATES]
    classes, scores, (centres, sides) = classes[ranked], scores[ranked], np.hsplit(proposals[:4, columns[ranked]].T, 2)
    low = (centres - sides / 2).astype(np.float64)
    kept = cv2.dnn.NMSBoxesBatched(np.hstack([low, sides]), scores, classes, 0, SAME_OBJECT_IOU)  # type: ignore[arg-type]
    corners = (np.hstack([low, low + sides]) / np.tile(seen_size, 2)).clip(0, 1) * np.tile(photo_size, 2)
    has_area = areas(corners) > 0
    return tuple(
        Box(class_ids[classes[index]], *corners[index].tolist(), score=float(scores[index]))  # type: ignore[misc]
        for index in kept[:MOST_BOXES]
        if has_area[index]
    )


def renamed(labels: np.ndarray, new_ids: dict[int, int]) -> np.ndarray:
    return cv2.LUT(labels, np.array([new_ids.get(class_id, class_id) for class_id in range(ID_COUNT)], np.uint8))
