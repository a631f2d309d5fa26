"""Trains for a number of steps, not of minutes, so that two models differ only in what is being compared."""

import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from ml_worker.data import Rules, Sample
from ml_worker.drafting.mapper import Mapper
from ml_worker.evaluation import evaluate
from ml_worker.training import Lesson, Settings, train

NEVER = 24 * 60 * 60


def trained(lesson: Lesson, steps: int, *, plain: bool = False) -> Mapper:
    with tempfile.TemporaryDirectory() as folder:
        train(lesson, Settings(time.time() + NEVER, max_steps=steps, plain=plain), Path(folder), lambda *_: None)
        return Mapper(Path(folder))


def miou(mapper: Mapper, samples: Sequence[Sample]) -> float:
    return evaluate(mapper, samples, Rules())["miou"]
