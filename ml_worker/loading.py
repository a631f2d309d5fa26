"""Reads each photo once, for all the stages that can learn from it."""

from collections.abc import Sequence

import numpy as np

from ml_worker.data import Sample
from ml_worker.progress import Phase
from ml_worker.scale import read_at_sizes
from ml_worker.stage import Stage


def load_photos(samples: Sequence[Sample], stages: Sequence[Stage], phase: Phase, rng: np.random.Generator) -> None:
    """Where time is too short for all the photos, reads a random part of them, and something for every stage."""
    for done, index in enumerate(rng.permutation(len(samples))):
        sample = samples[index]
        late = phase.seconds_left() <= 0
        takers = [stage for stage in stages if stage.has_labels(sample) and not (late and stage.class_ids())]
        if takers:
            images = read_at_sizes(sample.image, (stage.scale.size_for(sample.size) for stage in takers))
            for stage, image in zip(takers, images, strict=True):
                stage.add(sample, image)
        phase.report(done / len(samples))
