import time
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.special import expit, logit

from ml_worker.calibrating import calibrated
from ml_worker.data import Box, Rules, Sample
from ml_worker.drafting.confidence import Calibration
from ml_worker.drafting.familiarity import Appearance
from ml_worker.drafting.mapper import Observation
from ml_worker.model_folder import Manifest
from ml_worker.progress import Phase
from ml_worker.reliability import ReliabilityTally
from tests.ml.made_up import quietly, source

SIZE = (400, 300)
MESH = Box(1, 0, 0, 200, 300)


def boaster():
    """A model whose log odds are twice what they should be, and which is wrong more often behind mesh."""
    rng = np.random.default_rng(0)
    probability = rng.integers(128, 255, SIZE[::-1]).astype(np.uint8)
    chance = expit(logit((probability + 0.5) / 256) / 2 - (np.arange(SIZE[0]) < MESH.x1))
    labels = np.where(rng.random(chance.shape) < chance, 1, 2).astype(np.uint8)
    found = Observation(labels, probability, (MESH,), Appearance(100, 1, None))
    return SimpleNamespace(manifest=Manifest(1, {}), observe=lambda size, image, rules: found), found


def calibration_of(mapper, validation):
    phase = Phase("", time.time() + 60, quietly)
    training = [Sample("training", SIZE, None, source(np.ones((1, 1), np.uint8)), None)]
    return calibrated(mapper, training, validation, Rules({1: "downweight"}), phase).calibration


def error_of(labels, confidence):
    tally = ReliabilityTally()
    tally.add(np.ones_like(labels), labels, confidence, np.full_like(labels, 255))
    return tally.scores()["ece"]


def test_validation_photos_set_the_confidence_right():
    mapper, found = boaster()
    calibration = calibration_of(mapper, [Sample("held out", SIZE, None, source(np.ones((1, 1), np.uint8)), None)])
    assert (calibration.slope, calibration.offset, calibration.veil) == pytest.approx((0.5, 0, -1), abs=0.05)
    cover = np.broadcast_to(np.where(np.arange(SIZE[0]) < MESH.x1, 77, 255), SIZE[::-1])
    assert error_of(found.labels, calibration.apply(found.probability, cover)) < 0.01
    assert error_of(found.labels, found.probability) > 0.15


def test_training_photos_never_set_it():
    assert calibration_of(boaster()[0], []) == Calibration()


def test_the_calibration_error_of_a_case_worked_by_hand():
    truth = np.repeat(np.array([[1, 2, 0, 2]], np.uint8), [50, 30, 10, 10], axis=1)
    labels = np.repeat(np.array([[1, 2]], np.uint8), [60, 40], axis=1)
    confidence = np.where(labels == 1, 255, 153).astype(np.uint8)
    weights = np.where(np.arange(100) < 90, 255, 0).astype(np.uint8)[None]
    tally = ReliabilityTally()
    tally.add(truth, labels, confidence, weights)
    scores = tally.scores()
    # 60 pixels claim 1 and 50 of them are right; 20 claim 0.6 and all are right.
    assert scores["ece"] == pytest.approx((10 + 8) / 80)
    assert scores["domains"] == pytest.approx({1: 10 / 60, 2: 0.4})
    assert scores["near_contacts"] == pytest.approx(0.5)
    assert scores["bins"] == [
        pytest.approx({"confidence": 0.6, "accuracy": 1, "share": 0.25}),
        pytest.approx({"confidence": 1, "accuracy": 50 / 60, "share": 0.75}),
    ]
