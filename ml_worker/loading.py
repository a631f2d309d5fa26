"""Reads each photo once, for all the stages that can learn from it."""

from collections.abc import Sequence

import numpy as np

from ml_worker.data import Sample
from ml_worker.progress import Phase
from ml_worker.scale import read_at_sizes
from ml_worker.stage import Stage

MOST_VALIDATION_PHOTOS = 48


def load_photos(
    training: Sequence[Sample],
    validation: Sequence[Sample],
    stages: Sequence[Stage],
    phase: Phase,
    rng: np.random.Generator,
) -> float:
    """Where time is too short for all the photos, reads a random part of them, and something for every stage.

    Returns the seconds that a photo took.
    """
    read = 0
    photos = [(sample, False) for sample in training]
    photos += [(validation[index], True) for index in rng.permutation(len(validation))[:MOST_VALIDATION_PHOTOS]]
    for done, index in enumerate(rng.permutation(len(photos))):
        sample, is_held_out = photos[index]
        late = phase.seconds_left() <= 0
        takers = [
            stage for stage in stages if stage.has_labels(sample) and not (late and (is_held_out or stage.class_ids()))
        ]
        if takers:
            read += 1
            images = read_at_sizes(sample.image, (stage.scale.size_for(sample.size) for stage in takers))
            for stage, image in zip(takers, images, strict=True):
                (stage.hold_out if is_held_out else stage.add)(sample, image)
        phase.report(done / len(photos))
    return phase.seconds_spent() / max(read, 1)
