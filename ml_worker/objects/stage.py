"""Teaches the detector from whole photos, since an object such as mesh can fill most of one."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch

from ml_worker import augmentation
from ml_worker.data import Box, Sample, Size
from ml_worker.drafting.outputs import boxes_of
from ml_worker.metrics import ObjectTally, areas, corners, mean_of
from ml_worker.model_folder import Blueprint
from ml_worker.objects.detector import OFFICIAL, ON_ENCODER, Detector, EncoderDetector, OfficialDetector
from ml_worker.objects.loss import object_loss
from ml_worker.scale import COARSEST_STRIDE, WorkingScale, size_of
from ml_worker.stage import Batch, Order, Stage
from ml_worker.store import ArrayStore

FEWEST_PIXELS, MOST_PIXELS = 128 * 128, 512 * 384
SMALL_OBJECT_SIDE = 24  # three cells of the head's finest map
BATCH_PIXELS = 4 * 256 * 256
SMALLEST_BATCH, LARGEST_BATCH = 2, 8
ENOUGH_PASSES = 100
FEWEST_STEPS = 300


@dataclass(frozen=True)
class Photo:
    image: Path
    size: Size  # of the original, which the boxes refer to
    boxes: tuple[Box, ...]


class ObjectStage(Stage[Detector]):
    activity = "Learning objects"
    learning_rate = 3e-3

    def __init__(self, samples: Sequence[Sample], store: ArrayStore) -> None:
        labelled = [sample for sample in samples if self.has_labels(sample)]
        pixels = _pixels_to_show_small_objects(labelled)
        self.scale = WorkingScale.typical([sample.size for sample in labelled], pixels, pixels)
        self.batch_size = int(np.clip(round(BATCH_PIXELS / pixels), SMALLEST_BATCH, LARGEST_BATCH))
        self._store = store
        self._photos: list[Photo] = []
        self._class_ids: set[int] = set()
        self._held_out: list[Photo] = []

    @staticmethod
    def has_labels(sample: Sample) -> bool:
        return sample.boxes is not None

    def add(self, sample: Sample, image: np.ndarray) -> None:
        boxes = _within_photo(sample)
        self._photos.append(Photo(self._store.put(image), sample.size, boxes))
        self._class_ids.update(box.class_id for box in boxes)

    def hold_out(self, sample: Sample, image: np.ndarray) -> None:
        self._held_out.append(Photo(self._store.put(image), sample.size, _within_photo(sample)))

    def held_out_count(self) -> int:
        return len(self._held_out)

    def photo_count(self) -> int:
        return len(self._photos)

    def class_ids(self) -> tuple[int, ...]:
        return tuple(sorted(self._class_ids))

    def enough_steps(self) -> int:
        return max(FEWEST_STEPS, ENOUGH_PASSES * len(self._photos) // self.batch_size)

    def build(self, encoder: str, encoder_weights: Path) -> Detector:
        return EncoderDetector(Blueprint(ON_ENCODER, encoder, self.class_ids(), self.scale), encoder_weights)

    def build_official(self, name: str, weights: dict[str, torch.Tensor]) -> Detector:
        return OfficialDetector(Blueprint(OFFICIAL, name, self.class_ids(), self.scale), weights)

    def batches(self, order: Order, rng: np.random.Generator) -> Iterator[Batch]:
        pipeline_for = cache(lambda size: augmentation.pipeline(size, rng, with_boxes=True, plain=order.plain))
        unseen: list[int] = []
        while True:
            while len(unseen) < order.size:
                unseen += rng.permutation(len(self._photos)).tolist()
            photos, unseen = [self._photos[index] for index in unseen[: order.size]], unseen[order.size :]
            # Upright and sideways photos take turns to set the batch's shape, so that each is sometimes seen whole.
            sides = self.scale.size_for(photos[0].size)
            augment = pipeline_for(tuple(COARSEST_STRIDE * max(2, round(side / COARSEST_STRIDE)) for side in sides))
            views = [augment(**self._labelled(photo)) for photo in photos]
            images = np.stack([view["image"] for view in views])
            rows = [np.reshape(view["bboxes"], (-1, 5))[:, [4, 0, 1, 2, 3]] for view in views]
            boxes = np.concatenate([np.insert(row, 0, number, axis=1) for number, row in enumerate(rows)])
            if rng.random() < 0.5:  # with the flips, this makes quarter turns
                images, boxes = np.ascontiguousarray(images.swapaxes(1, 2)), boxes[:, [0, 1, 3, 2, 5, 4]]
            yield {"images": images, "boxes": boxes.astype(np.float32)}

    def loss(self, network: Detector, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor:
        return object_loss(network, images, targets["boxes"])

    def validate(self, network: Detector) -> Iterator[float | None]:
        tally = ObjectTally()
        for photo in self._held_out:
            image = np.load(photo.image)
            [proposals] = network.run(image)
            tally.add(photo.boxes, boxes_of(proposals, network.blueprint.class_ids, size_of(image), photo.size))
            yield mean_of(tally.scores(), "ap50")

    def _labelled(self, photo: Photo) -> dict[str, np.ndarray]:
        image = np.load(photo.image)
        scaled = (corners(photo.boxes) / np.tile(photo.size, 2) * np.tile(size_of(image), 2)).astype(np.float32)
        classes = np.searchsorted(self.class_ids(), [box.class_id for box in photo.boxes])
        return {"image": image, "bboxes": np.column_stack([scaled, classes])[areas(scaled) > 0]}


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
