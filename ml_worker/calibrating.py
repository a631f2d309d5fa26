"""Sets how far a trained model is to be trusted: on validation photos where there are any, and never on test photos."""

from collections.abc import Iterator, Sequence

import cv2
import msgspec
import numpy as np
from scipy import optimize, special
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from ml_worker.data import UNKNOWN, Rules, Sample
from ml_worker.drafting.confidence import LEVELS, Calibration, log_odds
from ml_worker.drafting.familiarity import Appearance, Familiarity, KnownRock
from ml_worker.drafting.mapper import Mapper, Observation
from ml_worker.metrics import ObjectTally
from ml_worker.model_folder import Manifest
from ml_worker.occlusion import FULL_WEIGHT, pixel_weights
from ml_worker.progress import Phase
from ml_worker.scale import size_of

MOST_PHOTOS = 48  # of the training photos, and of the validation photos
FEWEST_PHOTOS = 3
LOWEST_THRESHOLD, HIGHEST_THRESHOLD = 0.1, 0.5
# The defaults weigh as much as this share of one photo, which matters where validation has next to no mistakes.
PRIOR_PHOTOS = 0.002
# A photo is flagged below this share of the brightness, or of the sharpness, that nearly all the known ones have.
POOR_SHARE, NEARLY_ALL = 0.5, 0.05
# A new rock shows most in the directions in which the known ones vary least, so next to none is dropped.
DIRECTIONS, TYPICAL_CELLS, MOST_CELLS = 128, 64, 8000
FEWEST_CELLS = 2 * DIRECTIONS
STRANGE_QUANTILE = 0.99
REACH_MARGIN = 1.03
LEAST_STRANGE_SHARE = 0.05


def calibrated(
    mapper: Mapper, training: Sequence[Sample], validation: Sequence[Sample], rules: Rules, phase: Phase
) -> Manifest:
    known = list(_observed(mapper, training, rules, phase, 0.5 if validation else 0))
    held_out = list(_observed(mapper, validation, rules, phase, 0))
    threshold = _box_threshold(held_out) or _box_threshold(known) or mapper.manifest.box_threshold
    return msgspec.structs.replace(
        mapper.manifest,
        box_threshold=threshold,
        calibration=_calibration(held_out, threshold, rules),
        familiarity=_familiarity(*([found.appearance for _, found in part] for part in (known, held_out))),
    )


def _observed(
    mapper: Mapper, samples: Sequence[Sample], rules: Rules, phase: Phase, share_to_leave: float
) -> Iterator[tuple[Sample, Observation]]:
    allowed = phase.seconds_left()
    for done, index in enumerate(np.random.default_rng(0).permutation(len(samples))[:MOST_PHOTOS]):
        left = phase.seconds_left()
        if done >= FEWEST_PHOTOS and left - (allowed - left) / done <= allowed * share_to_leave:
            return
        phase.report(phase.fraction_spent())
        yield samples[index], mapper.observe(samples[index].size, samples[index].image, rules)


def _box_threshold(observed: Sequence[tuple[Sample, Observation]]) -> float | None:
    """The score with the best F1. A fixed one would hide all that a briefly trained model finds."""
    tally = ObjectTally()
    for sample, found in observed:
        if sample.boxes is not None:
            tally.add(sample.boxes, found.boxes)
    best = tally.best_threshold()
    return best and min(max(best, LOWEST_THRESHOLD), HIGHEST_THRESHOLD)


def _calibration(observed: Sequence[tuple[Sample, Observation]], threshold: float, rules: Rules) -> Calibration:
    counts, photos = np.zeros(4 * LEVELS), 0
    for sample, found in observed:
        if sample.mask and found.labels is not None and found.probability is not None:
            size = size_of(found.labels)
            truth = sample.mask(size)
            shown = (box for box in found.boxes if box.score >= threshold)
            cover = pixel_weights(shown, sample.size, size, rules.policies)
            weights = pixel_weights(sample.boxes or (), sample.size, size, rules.policies)
            weights[(truth == UNKNOWN) | (cover == 0)] = 0
            probability = cv2.resize(found.probability, size)
            kinds = (2 * (found.labels == truth) + (cover < FULL_WEIGHT)) * LEVELS + probability
            counts += np.bincount(kinds.ravel(), weights.ravel(), len(counts))
            photos += 1
    if not counts.any():
        return Calibration()
    wrong, right = (counts / counts.sum()).reshape(2, 2, LEVELS)
    prior = np.array(msgspec.structs.astuple(Calibration()))

    def loss(line: np.ndarray) -> float:
        odds = line[0] * log_odds() + line[1] + line[2] * np.array([[0], [1]])
        misfit = -(right * special.log_expit(odds) + wrong * special.log_expit(-odds)).sum()
        return misfit + PRIOR_PHOTOS / photos * np.square(line - prior).sum()

    return Calibration(*optimize.minimize(loss, prior, bounds=[(0.1, 3), (None, None), (None, 0)]).x.tolist())


def _familiarity(known: Sequence[Appearance], held_out: Sequence[Appearance]) -> Familiarity:
    appearances = [(each.brightness, each.sharpness) for each in (*known, *held_out)]
    brightness, sharpness = (POOR_SHARE * np.quantile(appearances, NEARLY_ALL, axis=0)).tolist()
    cells, unseen = ([each.cells for each in part if each.cells is not None] for part in (known, held_out))
    return Familiarity(brightness, sharpness, _known_rock(cells, unseen))


def _known_rock(known: Sequence[np.ndarray], held_out: Sequence[np.ndarray]) -> KnownRock | None:
    """How far ordinary rock lies from the typical cells is measured on photos that gave none of them."""
    rock = _typical_cells(known)
    trials = [(rock, held_out)]
    if not held_out:
        trials = [(_typical_cells(known[::2]), known[1::2]), (_typical_cells(known[1::2]), known[::2])]
    distances = [fitted.distances(cells).ravel() for fitted, photos in trials if fitted for cells in photos]
    if not rock or not distances:
        return None
    reach = REACH_MARGIN * float(np.quantile(np.concatenate(distances), STRANGE_QUANTILE))
    most_strange = max(LEAST_STRANGE_SHARE, *(float((each > reach).mean()) for each in distances))
    return msgspec.structs.replace(rock, reach=reach, most_strange=most_strange)


def _typical_cells(photos: Sequence[np.ndarray]) -> KnownRock | None:
    if sum(cells[..., 0].size for cells in photos) < FEWEST_CELLS:
        return None
    rows = np.concatenate([cells.reshape(-1, cells.shape[2]) for cells in photos])
    rows = np.random.default_rng(0).permutation(rows)[:MOST_CELLS]
    axes = PCA(min(DIRECTIONS, rows.shape[1]), svd_solver="covariance_eigh").fit(rows)
    floor = 1e-3 * axes.explained_variance_.mean() + 1e-9
    whitening = (axes.components_.T / np.sqrt(axes.explained_variance_ + floor)).astype(np.float32)
    typical = KMeans(TYPICAL_CELLS, max_iter=20, random_state=0).fit(rows @ whitening).cluster_centers_
    return KnownRock(whitening.tobytes(), typical.astype(np.float32).tobytes(), reach=0, most_strange=0)
