"""Teaches the detector from whole photos, since an object such as mesh can fill most of one."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ml_worker.augmentation import View, relight
from ml_worker.data import Box, Sample, Size
from ml_worker.encoder import COARSEST_STRIDE
from ml_worker.metrics import ObjectTally, areas, corners
from ml_worker.objects.detector import Detector
from ml_worker.objects.loss import object_loss
from ml_worker.progress import Phase
from ml_worker.scale import WorkingScale, size_of
from ml_worker.stage import Batch, Stage
from ml_worker.store import ArrayStore

FEWEST_PIXELS, MOST_PIXELS = 128 * 128, 640 * 480
SMALL_OBJECT_SIDE = 32  # four cells of the head's finest map
BATCH_PIXELS = 4 * 256 * 256
SMALLEST_BATCH, LARGEST_BATCH = 2, 8
MOST_ZOOM = 1.2
RELIGHTING = 0.3
LEAST_VISIBLE = 0.25
ENOUGH_PASSES = 100
FEWEST_STEPS = 300
CALIBRATION_PHOTOS = 32
LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 0.1, 0.5


@dataclass(frozen=True)
class Photo:
    image: Path
    size: Size  # of the original, which the boxes refer to
    boxes: tuple[Box, ...]


class ObjectStage(Stage[Detector]):
    network_type = Detector
    activity = "Learning objects"
    learning_rate = 3e-3

    def __init__(self, samples: Sequence[Sample], store: ArrayStore) -> None:
        labelled = [sample for sample in samples if self.has_labels(sample)]
        pixels = _pixels_to_show_small_objects(labelled)
        self.scale = WorkingScale.typical([sample.size for sample in labelled], pixels, pixels)
        self._batch_size = int(np.clip(round(BATCH_PIXELS / pixels), SMALLEST_BATCH, LARGEST_BATCH))
        self._store = store
        self._photos: list[Photo] = []
        self._class_ids: set[int] = set()
        self._unseen: list[int] = []

    @staticmethod
    def has_labels(sample: Sample) -> bool:
        return sample.boxes is not None

    def add(self, sample: Sample, image: np.ndarray) -> None:
        boxes = _within_photo(sample)
        self._photos.append(Photo(self._store.put(image), sample.size, boxes))
        self._class_ids.update(box.class_id for box in boxes)

    def photo_count(self) -> int:
        return len(self._photos)

    def class_ids(self) -> tuple[int, ...]:
        return tuple(sorted(self._class_ids))

    def enough_steps(self) -> int:
        return max(FEWEST_STEPS, ENOUGH_PASSES * len(self._photos) // self._batch_size)

    def batch(self, rng: np.random.Generator) -> Batch:
        photos = [self._next_photo(rng) for _ in range(self._batch_size)]
        # Upright and sideways photos take turns to set the batch's shape, so that each is sometimes seen whole.
        width, height = (
            COARSEST_STRIDE * max(2, round(side / COARSEST_STRIDE)) for side in self.scale.size_for(photos[0].size)
        )
        views, rows = zip(*(self._view(rng, photo, (width, height)) for photo in photos), strict=True)
        images = np.stack(views)
        boxes = np.concatenate([np.insert(row, 0, number, axis=1) for number, row in enumerate(rows)])
        if rng.random() < 0.5:  # with the flips, this makes quarter turns
            images, boxes = np.ascontiguousarray(images.swapaxes(1, 2)), boxes[:, [0, 1, 3, 2, 5, 4]]
        return {"images": images, "boxes": boxes.astype(np.float32)}

    def loss(self, network: Detector, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor:
        return object_loss(network, images, targets["boxes"])

    def calibrate(self, network: Detector, phase: Phase) -> None:
        """Picks the score from which to show boxes. A fixed one would hide all that a briefly trained model finds."""
        tally = ObjectTally()
        for done, photo in enumerate(self._photos[:CALIBRATION_PHOTOS]):
            if phase.seconds_left() <= 0:
                break
            tally.add(photo.boxes, network.detect(np.load(photo.image), photo.size))
            phase.report(done / CALIBRATION_PHOTOS)
        if (threshold := tally.best_threshold()) is not None:
            network.box_threshold.fill_(min(max(threshold, LOWEST_THRESHOLD), HIGHEST_THRESHOLD))

    def _next_photo(self, rng: np.random.Generator) -> Photo:
        self._unseen = self._unseen or rng.permutation(len(self._photos)).tolist()
        return self._photos[self._unseen.pop()]

    def _view(self, rng: np.random.Generator, photo: Photo, size: Size) -> tuple[np.ndarray, np.ndarray]:
        """An augmented image, and a row of class index and corners for each object still in sight."""
        image = np.load(photo.image)
        view = View.random(rng, size, size_of(image), rng.random(2) * size_of(image), MOST_ZOOM)
        whole = view.of_corners(corners(photo.boxes) * np.tile(np.divide(size_of(image), photo.size), 2))
        visible = whole.clip(0, np.tile(size, 2))
        classes = np.searchsorted(self.class_ids(), [box.class_id for box in photo.boxes])
        rows = np.column_stack([classes, visible])[areas(visible) > LEAST_VISIBLE * areas(whole)]
        return relight(rng, view.of_image(image), RELIGHTING), rows


def _within_photo(sample: Sample) -> tuple[Box, ...]:
    """The sample's boxes cut to its edges, less those with nothing left."""
    boxes = sample.boxes or ()
    clipped = corners(boxes).clip(0, np.tile(sample.size, 2))
    return tuple(Box(box.class_id, *row) for box, row in zip(boxes, clipped, strict=True) if areas(row) > 0)


def _pixels_to_show_small_objects(samples: Sequence[Sample]) -> float:
    """The working area at which the smallest class's median object is SMALL_OBJECT_SIDE across, within bounds."""
    shares: defaultdict[int, list[float]] = defaultdict(list)
    for sample in samples:
        for box in _within_photo(sample):
            shares[box.class_id].append((box.x1 - box.x0) * (box.y1 - box.y0) / math.prod(sample.size))
    smallest = min((np.median(values) for values in shares.values()), default=1)
    return float(np.clip(SMALL_OBJECT_SIDE**2 / smallest, FEWEST_PIXELS, MOST_PIXELS))
