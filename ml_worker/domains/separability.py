"""A tile classifier that tells in seconds whether the domains can be told apart, before the U-Net takes minutes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import torch
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import StratifiedGroupKFold
from torch.nn import functional

from ml_worker import hardware
from ml_worker.domains.patches import Patch, odds_of
from ml_worker.encoder import Encoder
from ml_worker.progress import Phase

TILE = 64
TILES_PER_DOMAIN = 120
MOST_TILES = 1200
TILES_AT_ONCE = 64
FEWEST_TILES = 10  # of a domain, for a verdict on it
FOLDS = 4
LEVELS = slice(2, 5)  # strides 4, 8 and 16
EXAMPLES = 6


@dataclass(frozen=True)
class Separability:
    class_ids: tuple[int, ...]
    # Tiles by true and by guessed domain. Each was guessed by a classifier that had seen nothing of its group.
    confusion: np.ndarray
    # By true and guessed id: a few tiles side by side.
    examples: dict[tuple[int, int], np.ndarray]

    def mix_ups(self) -> list[tuple[int, int, float]]:
        """For each pair of domains that could be checked, how often one is taken for the other. The worst is first."""
        totals = self.confusion.sum(axis=1)
        shares = self.confusion / np.maximum(totals, 1)[:, None]
        pairs = [
            (self.class_ids[one], self.class_ids[other], float(shares[one, other] + shares[other, one]) / 2)
            for one, other in combinations(np.flatnonzero(totals), 2)
        ]
        return sorted(pairs, key=lambda pair: -pair[2])


def check_separability(
    patches: Sequence[Patch], encoder: Encoder, phase: Phase, rng: np.random.Generator
) -> Separability:
    """A domain that only one group shows cannot be checked, and has no tiles in the result."""
    class_ids = tuple(sorted({patch.class_id for patch in patches}))
    on_faces = {patch.class_id for patch in patches if not patch.is_core}
    patches = [patch for patch in patches if not (patch.is_core and patch.class_id in on_faces)]
    picked: list[Patch] = []
    for class_id in class_ids:
        own = [patch for patch in patches if patch.class_id == class_id]
        count = min(TILES_PER_DOMAIN, max(2 * FEWEST_TILES, MOST_TILES // len(class_ids)))
        picked += [own[index] for index in rng.choice(len(own), count, p=odds_of(own))]
    picked = [picked[index] for index in rng.permutation(len(picked))]
    tiles, features = _described(picked, encoder, phase, rng)
    picked = picked[: len(tiles)]

    truth = np.searchsorted(class_ids, [patch.class_id for patch in picked])
    by_heading = [patch.group or patch.photo for patch in picked]
    groups = np.array(by_heading if len(set(by_heading)) > 1 else [patch.photo for patch in picked])
    guesses = _guessed(features, truth, groups)
    is_checked = guesses >= 0
    is_checked &= np.bincount(truth[is_checked], minlength=len(class_ids))[truth] >= FEWEST_TILES
    confusion = np.zeros((len(class_ids),) * 2, int)
    np.add.at(confusion, (truth[is_checked], guesses[is_checked]), 1)
    examples = {
        (class_ids[true], class_ids[guess]): np.hstack(list(tiles[(truth == true) & (guesses == guess)][:EXAMPLES]))
        for true, guess in np.argwhere(confusion)
    }
    return Separability(class_ids, confusion, examples)


@torch.inference_mode()
def _described(
    patches: Sequence[Patch], encoder: Encoder, phase: Phase, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Tiles, and their pretrained features averaged over the tile's own domain, as a vein never fills one."""
    device, tiles, features = hardware.device_of(encoder.eval()), [], []
    for start in range(0, len(patches), TILES_AT_ONCE):
        group = patches[start : start + TILES_AT_ONCE]
        images, own = np.zeros((len(group), TILE, TILE, 3), np.uint8), np.zeros((len(group), 1, TILE, TILE), np.float32)
        for index, patch in enumerate(group):
            image, labels = patch.window(TILE, rng)
            height, width = image.shape[:2]
            images[index, :height, :width] = image
            own[index, 0, :height, :width] = (labels[..., 0] == patch.class_id) * labels[..., 1]
        means = []
        for level in encoder(hardware.image_batch(images, device))[LEVELS]:
            weight = functional.adaptive_avg_pool2d(torch.from_numpy(own).to(device), level.shape[2:])
            means.append((level * weight).sum(dim=(2, 3)) / weight.sum(dim=(2, 3)))
        tiles.append(images)
        features.append(torch.cat(means, dim=1).cpu().numpy())
        phase.report(start / len(patches))
        if phase.seconds_left() <= 0:
            break
    return np.concatenate(tiles), np.concatenate(features)


def _guessed(features: np.ndarray, truth: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """-1 for a tile whose domain no other fold shows."""
    guesses = np.full(len(truth), -1)
    folds = min(FOLDS, len(set(groups)), int(np.bincount(truth).max()))
    if folds < 2:
        return guesses
    for learning, testing in StratifiedGroupKFold(folds).split(features, truth, groups):
        learning = learning[np.bincount(truth[learning], minlength=truth.max() + 1)[truth[learning]] > 1]
        taught = np.unique(truth[learning])
        testing = testing[np.isin(truth[testing], taught)]
        if len(taught) > 1 and len(testing):
            even = np.full(len(taught), 1 / len(taught))
            classifier = LinearDiscriminantAnalysis("lsqr", shrinkage="auto", priors=even)
            guesses[testing] = classifier.fit(features[learning], truth[learning]).predict(features[testing])
    return guesses
