"""The samples that are marked on a map, their assays, and the grade that they give each domain."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from lithoface.common.names import name_key
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_shapes import path_of
from lithoface.mines.models import Mine
from lithoface.survey.elements import PARTS_PER_MILLION
from lithoface.survey.models import Assay
from lithoface.survey.shapes import FaceShapes

# A channel with less of its length than this in one domain is a mixture, and speaks for none.
PURE_SHARE = 0.7


@dataclass(frozen=True)
class Sample:
    mark_id: str
    sample_id: str
    is_channel: bool
    # In pixels.
    points: list[list[float]]
    # Of a channel: in metres once the face is placed, and in any unit for weighing it against the others.
    length: float | None
    weight: float
    # None off the face, on unmapped rock, and for a channel that crosses domains.
    class_id: int | None
    assays: list[Assay]


def samples_on(
    mine: Mine, document: Mapping[str, Any], shapes: FaceShapes, frame: Frame, is_placed: bool
) -> list[Sample]:
    marks = [mark for mark in document.get("marks", []) if mark["kind"] in ("sample", "channel")]
    keys = [name_key(mark.get("text", "")) for mark in marks]
    assays = defaultdict(list)
    for assay in Assay.objects.filter(mine=mine, is_current=True, sample_key__in=keys).order_by("element"):
        assays[assay.sample_key].append(assay)
    samples = []
    for mark, key in zip(marks, keys, strict=True):
        points, is_channel = frame.pixels_to_face(mark["points"]), mark["kind"] == "channel"
        shape = path_of(points)
        length, weight = shape.length if is_channel and is_placed else None, shape.length or 1
        name, class_id = mark.get("text", "").strip(), _domain_of(shape, shapes)
        samples.append(Sample(mark["id"], name, is_channel, mark["points"], length, weight, class_id, assays[key]))
    return samples


def units_of(samples: list[Sample]) -> dict[str, str]:
    """For each element, the first unit that a result states."""
    units: dict[str, str] = {}
    for assay in (assay for sample in samples for assay in sample.assays):
        units[assay.element] = units.get(assay.element) or assay.unit
    return units


def domain_grades(samples: list[Sample]) -> defaultdict[int, dict[str, float]]:
    """By class id and element: the mean of the channels by length, or, where there are none, of the point samples."""
    found, units = defaultdict(list), units_of(samples)
    for sample in samples:
        if sample.class_id is not None:
            for assay in sample.assays:
                found[sample.class_id, assay.element].append((sample, assay))
    grades: defaultdict[int, dict[str, float]] = defaultdict(dict)
    for (class_id, element), results in found.items():
        used = [(sample, assay) for sample, assay in results if sample.is_channel] or results
        values = [_value(assay, units[element]) for _, assay in used]
        grades[class_id][element] = float(np.average(values, weights=[sample.weight for sample, _ in used]))
    return grades


def _value(assay: Assay, unit: str) -> float:
    """Half of a detection limit, and all of an upper limit."""
    value = assay.value / 2 if assay.bound == "<" else assay.value
    return value * PARTS_PER_MILLION[assay.unit] / PARTS_PER_MILLION[unit] if assay.unit else value


def _domain_of(sample: shapely.Point | shapely.LineString, shapes: FaceShapes) -> int | None:
    for class_id, domain in shapes.domains.items():
        if domain.intersects(sample) and domain.intersection(sample).length >= PURE_SHARE * sample.length:
            return class_id
    return None
