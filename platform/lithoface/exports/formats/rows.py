"""The rows that one face gives to each table."""

import hashlib
import math
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import numpy as np
import shapely

from lithoface.exports.placed import PlacedMap
from lithoface.exports.scope import Scope
from lithoface.exports.sections import contacts_of, intervals_along, line_across, points_in
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of
from lithoface.survey.samples import Sample, samples_on

type Row = tuple[str, list[Any]]

POINT_SPACING = 0.25
# However a face was scaled, it gives no more points than this along a side.
MOST_POINTS_ACROSS = 200
STRUCTURES = ("fault", "joint", "contact")
XYZ, DOMAIN = ["x", "y", "z"], ["domain", "domain_name"]
# A second survey row this far before each bend keeps a desurvey from rounding it.
BEFORE_BEND = 0.001


class Rows:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._domains = classes_of(scope.mine, ClassKind.DOMAIN)
        assays = scope.mine.assays.filter(is_current=True)
        self._elements = sorted(assays.order_by().values_list("element", "unit").distinct())

    def heads(self) -> dict[str, list[str]]:
        grades = [f"{element}_{unit}" if unit else element for element, unit in self._elements]
        sides = [f"{side}_{column}" for side in ("left", "right") for column in DOMAIN]
        return {
            "contacts": [*XYZ, "contact_id", "vertex", *sides],
            "points": [*XYZ, *DOMAIN],
            "structures": [*XYZ, "structure_id", "kind", "name", "dip", "dip_direction", "apparent_dip", "length"],
            "traces": [*XYZ, "structure_id", "vertex", "kind", "name"],
            "collar": ["hole_id", *XYZ, "max_depth", "source"],
            "survey": ["hole_id", "depth", "azimuth", "dip", "source"],
            "intervals": ["hole_id", "from", "to", *DOMAIN, "source"],
            "assays": ["hole_id", "from", "to", "sample_id", *DOMAIN, *grades, "source"],
            "samples": [*XYZ, "sample_id", *DOMAIN, *grades],
        }

    def of(self, face: PlacedMap) -> Iterator[Row]:
        for part in (self._contacts, self._points, self._structures, self._photo_line, self._samples):
            yield from part(face)

    def _contacts(self, face: PlacedMap) -> Iterator[Row]:
        for number, (left, right, points) in enumerate(contacts_of(face.shapes.domains), 1):
            sides = [*self._domain(left), *self._domain(right)]
            for vertex, point in enumerate(face.in_grid(points).tolist(), 1):
                yield "contacts", [*point, f"C_{face.map.short_id}_{number}", vertex, *sides]

    def _points(self, face: PlacedMap) -> Iterator[Row]:
        left, bottom, right, top = shapely.bounds(face.shapes.outline)
        spacing = max(POINT_SPACING, max(right - left, top - bottom) / MOST_POINTS_ACROSS)
        for class_id, shape in face.shapes.domains.items():
            for points in points_in(shape, spacing):
                yield from (("points", [*point, *self._domain(class_id)]) for point in face.in_grid(points).tolist())

    def _structures(self, face: PlacedMap) -> Iterator[Row]:
        for mark in (mark for mark in face.marks if mark.kind in STRUCTURES):
            trace, named = face.mark_in_grid(mark), [mark.kind, mark.text or ""]
            line = shapely.LineString(face.frame.pixels_to_face([*mark.points, mark.points[-1]]))
            [middle] = face.in_grid(shapely.get_coordinates(line.interpolate(0.5, normalized=True))).tolist()
            measured = [value if isinstance(value, float) else None for value in (mark.dip, mark.dip_direction)]
            apparent = [abs(_bearing(trace[-1] - trace[0])[1]), line.length / face.metres_per_unit]
            structure_id = f"S_{_mark_id(face, mark.id)}"
            yield "structures", [*middle, structure_id, *named, *measured, *apparent]
            for vertex, point in enumerate(trace.tolist(), 1):
                yield "traces", [*point, structure_id, vertex, *named]

    def _photo_line(self, face: PlacedMap) -> Iterator[Row]:
        ends, hole_id = line_across(face.shapes.outline), f"PHOTO_{face.map.short_id}"
        yield from self._hole(hole_id, face.in_grid(ends), "photo")
        for start, end, class_id in intervals_along(ends, face.shapes.domains):
            depths = [start / face.metres_per_unit, end / face.metres_per_unit]
            yield "intervals", [hole_id, *depths, *self._domain(class_id), "photo"]

    def _samples(self, face: PlacedMap) -> Iterator[Row]:
        on_face = {mark.id: mark for mark in face.marks}
        for sample in samples_on(self._scope.mine, face.map.content.document, face.shapes, face.frame, True):
            if sample.mark_id not in on_face:
                continue
            path = face.mark_in_grid(on_face[sample.mark_id])
            described = [sample.sample_id, *self._domain(sample.class_id), *self._grades(sample)]
            if sample.length:
                hole_id = f"CH_{_mark_id(face, sample.mark_id)}"
                yield from self._hole(hole_id, path, "channel")
                yield "assays", [hole_id, 0.0, sample.length / face.metres_per_unit, *described, "channel"]
            else:
                yield "samples", [*path[0].tolist(), *described]

    def _hole(self, hole_id: str, path: np.ndarray, source: str) -> Iterator[Row]:
        legs = [(leg, length) for leg in np.diff(path, axis=0) if (length := float(np.linalg.norm(leg)))]
        yield "collar", [hole_id, *path[0].tolist(), sum(length for _, length in legs), source]
        depth = 0.0
        for number, (leg, length) in enumerate(legs, 1):
            azimuth, plunge = _bearing(leg)
            bearing = [azimuth, plunge if self._scope.down_is_negative else -plunge, source]
            yield "survey", [hole_id, depth, *bearing]
            depth += length
            if length > 2 * BEFORE_BEND:
                yield "survey", [hole_id, depth - BEFORE_BEND * (number < len(legs)), *bearing]

    def _domain(self, class_id: int | None) -> list[str]:
        return [self._domains[class_id].code, self._domains[class_id].name] if class_id else ["", ""]

    def _grades(self, sample: Sample) -> list[Decimal | str | None]:
        """As decimals, since floats are rounded like coordinates."""
        results = {(each.element, each.unit): each.text if each.bound else Decimal(each.text) for each in sample.assays}
        return [results.get(element) for element in self._elements]


def _bearing(leg: np.ndarray) -> tuple[float, float]:
    """Azimuth, and plunge with up positive."""
    east, north, up = leg.round(7).tolist()
    azimuth = round(math.degrees(math.atan2(east + 0.0, north + 0.0)), 4) % 360
    return azimuth, math.degrees(math.atan2(up, math.hypot(east, north)))


def _mark_id(face: PlacedMap, mark_id: str) -> str:
    """Short enough for a hole's name, and the same in each export."""
    return hashlib.sha256(f"{face.map.face_id}{mark_id}".encode()).hexdigest()[:12].upper()
