"""Scores a model's drafts against people's labels."""

from collections.abc import Callable, Iterable
from typing import Any

import cv2

from ml_worker.data import Prediction, Rules, Sample
from ml_worker.drafting.mapper import Mapper
from ml_worker.metrics import DomainTally, ObjectTally, mean_of
from ml_worker.occlusion import pixel_weights
from ml_worker.reliability import ReliabilityTally
from ml_worker.scale import size_of

WORST_PHOTOS = 6


def evaluate(
    mapper: Mapper, samples: Iterable[Sample], rules: Rules, report: Callable[[int], None] | None = None
) -> dict[str, Any]:
    """Pools all photos, then averages over the classes in their labels. `report` is told how many photos are done.

    A labelled class that the model does not know scores 0. A mean is None where there are no such labels.
    Rock under a labelled object counts as its policy says.
    """
    domain_tally, object_tally, reliability = DomainTally(), ObjectTally(), ReliabilityTally()
    by_photo, odd_photos = {}, 0
    for done, sample in enumerate(samples, start=1):
        if sample.mask is not None or sample.boxes is not None:
            prediction = mapper.predict(sample.size, sample.image, rules)
            odd_photos += bool(prediction.oddities)
            own_scores = [
                _add_domains(sample, prediction, rules, domain_tally, reliability),
                _add_objects(sample, prediction, object_tally),
            ]
            by_photo[sample.key] = next((score for score in own_scores if score is not None), 1.0)
        if report:
            report(done)
    domains, objects = domain_tally.scores(), object_tally.scores()
    worst = sorted(by_photo, key=by_photo.__getitem__)[:WORST_PHOTOS]
    return {
        "miou": mean_of(domains, "iou"),
        "dice": mean_of(domains, "dice"),
        "map50": mean_of(objects, "ap50"),
        "domains": domains,
        "objects": objects,
        "reliability": reliability.scores(),
        "odd_photos": odd_photos,
        "worst": [{"key": key, "score": by_photo[key]} for key in worst],
    }


def _add_domains(
    sample: Sample, prediction: Prediction, rules: Rules, tally: DomainTally, reliability: ReliabilityTally
) -> float | None:
    if sample.mask is None:
        return None
    boxes = sample.boxes or ()
    if prediction.labels is not None and prediction.confidence is not None:
        size = size_of(prediction.labels)
        weights = pixel_weights(boxes, sample.size, size, rules.policies)
        reliability.add(sample.mask(size), prediction.labels, cv2.resize(prediction.confidence, size), weights)
    full_weights = pixel_weights(boxes, sample.size, sample.size, rules.policies) if boxes else None
    return tally.add(sample.mask(sample.size), prediction.full_labels(), full_weights)


def _add_objects(sample: Sample, prediction: Prediction, tally: ObjectTally) -> float | None:
    if sample.boxes is None:
        return None
    alone = ObjectTally()
    for each in (tally, alone):
        each.add(sample.boxes, prediction.boxes)
    return mean_of(alone.scores(), "ap50")
