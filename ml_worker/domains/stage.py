"""Teaches the U-Net from crops of partly labelled photos."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from ml_worker import augmentation
from ml_worker.data import ID_COUNT, UNKNOWN, Policy, Sample
from ml_worker.domains.loss import domain_loss
from ml_worker.domains.patches import Patch, odds_of, patches_of
from ml_worker.domains.unet import ARCHITECTURE, UNet, crop_side
from ml_worker.drafting.outputs import detail_of, domains_of
from ml_worker.metrics import DomainTally, mean_of
from ml_worker.model_folder import Blueprint
from ml_worker.occlusion import FULL_WEIGHT, pixel_weights, with_masked_objects_hidden
from ml_worker.scale import WorkingScale, size_of
from ml_worker.stage import Batch, Order, Stage
from ml_worker.store import ArrayStore

# At the larger size, a vein of 1% of a face's width is 10 px: two and a half cells of the decoder's last map.
FEWEST_PIXELS, MOST_PIXELS = 128 * 128, 1024 * 768
WINDOW_TO_CROP = 1.4  # leaves room to turn, zoom and shift
# Of the crops, while core comes first and afterwards. Some core stays, or a rock that only it shows would be forgotten.
CORE_SHARES = {True: 0.9, False: 0.1}
ENOUGH_PASSES = 100
FEWEST_STEPS = 200


class DomainStage(Stage[UNet]):
    activity = "Learning domains"
    learning_rate = 3e-3
    batch_size = 8

    def __init__(self, samples: Sequence[Sample], policies: Mapping[int, Policy], store: ArrayStore) -> None:
        labelled = [sample for sample in samples if self.has_labels(sample)]
        faces = [sample for sample in labelled if not sample.is_core]
        self.scale = WorkingScale.typical([sample.size for sample in faces or labelled], FEWEST_PIXELS, MOST_PIXELS)
        self.patches: list[Patch] = []
        self._policies = policies
        self._store = store
        self._held_out: list[Path] = []

    @staticmethod
    def has_labels(sample: Sample) -> bool:
        return sample.mask is not None

    def add(self, sample: Sample, image: np.ndarray) -> None:
        hidden = with_masked_objects_hidden(image, sample.boxes or (), sample.size, self._policies)
        self.patches += patches_of(sample, hidden, *self._labels(sample, image), self._store)

    def hold_out(self, sample: Sample, image: np.ndarray) -> None:
        self._held_out.append(self._store.put(np.dstack([image, *self._labels(sample, image)])))

    def photo_count(self) -> int:
        return len({patch.layers for patch in self.patches})

    def held_out_count(self) -> int:
        return len(self._held_out)

    def class_ids(self) -> tuple[int, ...]:
        return tuple(sorted({patch.class_id for patch in self.patches}))

    def enough_steps(self) -> int:
        if len(self.class_ids()) == 1:
            return 1  # a lone domain has nothing to be told apart from
        pixels = sum(patch.pixels for patch in self.patches)
        return max(FEWEST_STEPS, ENOUGH_PASSES * pixels // (self.batch_size * crop_side(self.scale) ** 2))

    def build(self, encoder: str, encoder_weights: Path) -> UNet:
        return UNet(Blueprint(ARCHITECTURE, encoder, self.class_ids(), self.scale), encoder_weights)

    def batches(self, order: Order, rng: np.random.Generator) -> Iterator[Batch]:
        side, odds = crop_side(self.scale), self._odds(CORE_SHARES[order.core_first])
        augment = augmentation.pipeline((side, side), rng, plain=order.plain)
        index_of_id = np.zeros(ID_COUNT, np.int64)
        index_of_id[list(self.class_ids())] = range(len(self.class_ids()))
        while True:
            picked = rng.choice(len(odds), order.size, p=odds)
            windows = (self.patches[index].window(round(side * WINDOW_TO_CROP), rng) for index in picked)
            crops = [augment(image=image, mask=labels) for image, labels in windows]
            ids, weights = np.moveaxis(np.stack([crop["mask"] for crop in crops]), -1, 0)
            yield {
                "images": np.stack([crop["image"] for crop in crops]),
                "detail": np.stack([detail_of(crop["image"]) for crop in crops]),
                "classes": index_of_id[ids],
                "weights": weights / np.float32(FULL_WEIGHT),
            }

    def loss(self, network: UNet, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor:
        return domain_loss(network(images, targets["detail"]), targets["classes"], targets["weights"])

    def validate(self, network: UNet) -> Iterator[float | None]:
        tally = DomainTally()
        for path in self._held_out:
            layers = np.load(path)
            image = np.ascontiguousarray(layers[..., :3])
            logits, gains, _ = network.run(image)
            labels, _ = domains_of(image, logits, gains, network.blueprint.class_ids)
            tally.add(layers[..., 3], labels, layers[..., 4])
            yield mean_of(tally.scores(), "iou")

    def _labels(self, sample: Sample, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        assert sample.mask is not None
        mask = sample.mask(size_of(image))
        weights = pixel_weights(sample.boxes or (), sample.size, size_of(image), self._policies)
        return mask, weights * (mask != UNKNOWN)

    def _odds(self, core_share: float) -> np.ndarray:
        odds = np.zeros(len(self.patches))
        for is_core, share in ((True, core_share), (False, 1 - core_share)):
            if members := [index for index, patch in enumerate(self.patches) if patch.is_core == is_core]:
                odds[members] = share * odds_of([self.patches[index] for index in members])
        return odds / odds.sum()
