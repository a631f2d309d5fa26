"""Scores a model's drafts against people's labels."""

from collections.abc import Callable, Iterable, Mapping
from statistics import fmean
from typing import Any

from ml_worker.data import Sample
from ml_worker.mapper import Mapper
from ml_worker.metrics import DomainTally, ObjectTally


def evaluate(mapper: Mapper, samples: Iterable[Sample], report: Callable[[int], None] | None = None) -> dict[str, Any]:
    """Pools all photos, then averages over the classes in their labels. `report` is told how many photos are done.

    A labelled class that the model does not know scores 0. A mean is None where there are no such labels.
    """
    domain_tally, object_tally = DomainTally(), ObjectTally()
    for done, sample in enumerate(samples, start=1):
        if sample.mask is not None or sample.boxes is not None:
            prediction = mapper.predict(sample.size, sample.image)
            if sample.mask is not None:
                domain_tally.add(sample.mask(sample.size), prediction.full_labels())
            if sample.boxes is not None:
                object_tally.add(sample.boxes, prediction.boxes)
        if report:
            report(done)
    domains, objects = domain_tally.scores(), object_tally.scores()
    return {
        "miou": _mean(domains, "iou"),
        "dice": _mean(domains, "dice"),
        "map50": _mean(objects, "ap50"),
        "domains": domains,
        "objects": objects,
    }


def _mean(per_class: Mapping[int, Mapping[str, float]], metric: str) -> float | None:
    return fmean(scores[metric] for scores in per_class.values()) if per_class else None
