"""Teaches the U-Net from crops of partly labelled photos."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ml_worker.augmentation import View, relight
from ml_worker.data import Policy, Sample
from ml_worker.domains.loss import domain_loss
from ml_worker.domains.occlusion import FULL_WEIGHT, pixel_weights
from ml_worker.domains.unet import UNet, tile_side
from ml_worker.metrics import ID_COUNT
from ml_worker.scale import WorkingScale, size_of
from ml_worker.stage import Batch, Stage
from ml_worker.store import ArrayStore

# At the larger size, a vein of 1% of a face's width is 10 px: two and a half cells of the decoder's last map.
FEWEST_PIXELS, MOST_PIXELS = 128 * 128, 1024 * 768
BATCH_SIZE = 8
MOST_ZOOM = 1.25
RELIGHTING = 0.1  # slight, as tone is much of what tells one rock from another
POINTS_PER_PATCH = 256
ENOUGH_PASSES = 100
FEWEST_STEPS = 200


@dataclass(frozen=True)
class Patch:
    """The part of one photo that shows one domain."""

    image: Path
    labels: Path  # two channels: domain id and weight
    points: np.ndarray  # x and y of some of its pixels
    pixels: int


class DomainStage(Stage[UNet]):
    network_type = UNet
    activity = "Learning domains"
    learning_rate = 3e-3

    def __init__(self, samples: Sequence[Sample], policies: Mapping[int, Policy], store: ArrayStore) -> None:
        sizes = [sample.size for sample in samples if self.has_labels(sample)]
        self.scale = WorkingScale.typical(sizes, FEWEST_PIXELS, MOST_PIXELS)
        self._crop_side = tile_side(self.scale)
        self._policies = policies
        self._store = store
        self._patches: defaultdict[int, list[Patch]] = defaultdict(list)
        self._pixels: Counter[int] = Counter()
        self._photo_count = 0

    @staticmethod
    def has_labels(sample: Sample) -> bool:
        return sample.mask is not None

    def add(self, sample: Sample, image: np.ndarray) -> None:
        assert sample.mask is not None
        mask = sample.mask(size_of(image))
        weights = pixel_weights(sample, mask, self._policies)
        counted = weights > 0
        if not counted.any():
            return
        image_path, labels_path = self._store.put(image), self._store.put(np.dstack([mask, weights]))
        for class_id in np.flatnonzero(np.bincount(mask[counted])).tolist():
            places = np.flatnonzero(counted & (mask == class_id))
            picked = np.random.default_rng(self._photo_count).choice(places, POINTS_PER_PATCH)
            points = np.column_stack(np.unravel_index(picked, mask.shape)[::-1]).astype(np.uint16)
            self._patches[class_id].append(Patch(image_path, labels_path, points, len(places)))
            self._pixels[class_id] += len(places)
        self._photo_count += 1

    def photo_count(self) -> int:
        return self._photo_count

    def class_ids(self) -> tuple[int, ...]:
        return tuple(sorted(self._patches))

    def enough_steps(self) -> int:
        if len(self._patches) == 1:
            return 1  # a lone domain has nothing to be told apart from
        return max(FEWEST_STEPS, ENOUGH_PASSES * self._pixels.total() // (BATCH_SIZE * self._crop_side**2))

    def batch(self, rng: np.random.Generator) -> Batch:
        images, labels = zip(*(self._crop(rng) for _ in range(BATCH_SIZE)), strict=True)
        ids, weights = np.moveaxis(np.stack(labels), -1, 0)
        index_of_id = np.zeros(ID_COUNT, np.int64)
        index_of_id[list(self.class_ids())] = range(len(self._patches))
        return {"images": np.stack(images), "classes": index_of_id[ids], "weights": weights / np.float32(FULL_WEIGHT)}

    def loss(self, network: UNet, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor:
        return domain_loss(network(images), targets["classes"], targets["weights"])

    def _crop(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """A crop around a labelled pixel, so that none is wasted on rock that nobody drew."""
        class_ids = self.class_ids()
        patches = self._patches[class_ids[_favouring_small(rng, [self._pixels[class_id] for class_id in class_ids])]]
        patch = patches[_favouring_small(rng, [patch.pixels for patch in patches])]
        image = np.load(patch.image)
        focus = rng.choice(patch.points) + 0.5
        view = View.random(rng, (self._crop_side, self._crop_side), size_of(image), focus, MOST_ZOOM)
        return relight(rng, view.of_image(image), RELIGHTING), view.of_labels(np.load(patch.labels))


def _favouring_small(rng: np.random.Generator, areas: Sequence[int]) -> int:
    """Picks by the root of the area: a rare domain is seen often, but a stray speck does not count as a whole one."""
    odds = np.sqrt(areas)
    return int(rng.choice(len(odds), p=odds / odds.sum()))
