"""The ground around a few neighbouring faces of one heading, as layers of which each cuts those after it.

Veins come first, the thinnest first. Then come the domains that keep to one side of the main vein, and then the others,
each group from the smallest up. The last fills what is left.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lithoface.model3d.ground.bodies import Body, Fields
from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.strands import strands_of, vein_ids
from lithoface.model3d.ground.veins import Vein, follow

# Along the heading a metre counts for this much, so that a body carries on from face to face and does not fade.
SQUEEZE = 0.35
MOST_VEINS = 12
# A domain with this share of its area on one side of the main vein keeps to that side.
ONE_SIDED = 0.95
SIDE_STEP = 4


@dataclass(frozen=True)
class Layer:
    """It lies where all its fields are positive."""

    class_id: int
    fields: range
    is_vein: bool = False


class Ground:
    """Its fields are smooth, so they can be sampled coarsely and read between the samples, however thin a vein is."""

    def __init__(self, sections: Sequence[Section]) -> None:
        """`sections` are in order along their heading."""
        self.sections, first = sections, sections[0].site
        chord = sections[-1].site.centre - first.centre if len(sections) > 1 else first.ahead
        course = chord / np.linalg.norm(chord)
        veins = _veins(sections, course)
        # The rocks beside a vein follow its bends.
        self._guide = next((vein for vein in veins if len(vein.strands) > 1), None)
        if self._guide:
            course = course - self._guide.axes[2] * (self._guide.axes[2] @ course)
        self._origin = first.centre
        self._squeeze = np.linalg.svd(course[None])[2][::-1].T * (1, 1, SQUEEZE)
        self.layers: list[Layer] = []
        self._sources: list[Fields] = []
        for vein in sorted(veins, key=lambda each: each.thickness):
            self._add(vein.class_id, [vein.fields_at], is_vein=True)
        self._add_bodies([_without(veins, section) for section in sections])

    def fields_at(self, points: np.ndarray) -> np.ndarray:
        """Fields x points, from points in the mine grid."""
        return np.concatenate([np.empty((0, len(points))), *(source(points) for source in self._sources)])

    def domains(self, fields: np.ndarray, is_unknown: np.ndarray | None = None) -> np.ndarray:
        """The class id at each place that has these fields. Only a vein is carried into rock that is unknown."""
        labels = np.zeros(fields.shape[1:], np.uint8)
        for layer in reversed(self.layers):
            inside = (fields[layer.fields.start : layer.fields.stop] > 0).all(axis=0)
            labels[inside if layer.is_vein or is_unknown is None else inside & ~is_unknown] = layer.class_id
        return labels

    def _add(self, class_id: int, sources: list[Fields], *, is_vein: bool = False) -> None:
        start = self.layers[-1].fields.stop if self.layers else 0
        self.layers.append(Layer(class_id, range(start, start + (2 if is_vein else len(sources))), is_vein))
        self._sources += sources

    def _add_bodies(self, sections: list[Section]) -> None:
        sides = [self._sides(section) for section in sections]
        labels = np.concatenate([section.labels.ravel() for section in sections])
        areas, leanings = np.bincount(labels), np.bincount(labels, np.concatenate([each.ravel() for each in sides]))
        side_of = {
            i: int(np.sign(leanings[i])) * int(abs(leanings[i]) > (2 * ONE_SIDED - 1) * areas[i])
            for i in filter(None, np.flatnonzero(areas).tolist())
        }
        *cutting, last = sorted(side_of, key=lambda i: (not side_of[i], areas[i])) or [0]
        for class_id in cutting:
            if side := side_of[class_id]:
                seen = [
                    replace(each, labels=each.labels * (at == side)) for each, at in zip(sections, sides, strict=True)
                ]
                self._add(
                    class_id, [Body(class_id, seen, self._warp, self._beside(side)).fields_at, self._beside(side)]
                )
            else:
                self._add(class_id, [Body(class_id, sections, self._warp, None).fields_at])
            sections = [replace(each, labels=each.labels * (each.labels != class_id)) for each in sections]
        self._add(last, [])

    def _beside(self, side: int) -> Fields:
        guide = self._guide
        assert guide
        return lambda points: side * guide.above_middle(points)[None]

    def _sides(self, section: Section) -> np.ndarray:
        """Which side of the main vein each cell lies on, 1 or -1. With no such vein, 0."""
        if not self._guide:
            return np.zeros(section.labels.shape)
        rows, columns = np.meshgrid(*map(np.arange, section.labels.shape), indexing="ij")
        points = section.points(rows[::SIDE_STEP, ::SIDE_STEP], columns[::SIDE_STEP, ::SIDE_STEP])
        above = self._guide.above_middle(points.reshape(-1, 3)).reshape(points.shape[:2])
        return np.sign(above)[rows // SIDE_STEP, columns // SIDE_STEP]

    def _warp(self, points: np.ndarray) -> np.ndarray:
        return ((self._guide.straightened(points) if self._guide else points) - self._origin) @ self._squeeze


def _veins(sections: Sequence[Section], course: np.ndarray) -> list[Vein]:
    """The longest first."""
    ids = vein_ids(sections)
    followed = follow([[each for each in strands_of(section) if each.class_id in ids] for section in sections])
    followed.sort(key=lambda vein: -sum(strand.walls.shape[1] for strand in vein))
    return [Vein(vein, sections, course) for vein in followed[:MOST_VEINS]]


def _without(veins: Sequence[Vein], section: Section) -> Section:
    labels = section.labels.copy()
    for strand in (each for vein in veins for each in vein.strands if each.section is section):
        labels[strand.rows, strand.columns] = 0
    return replace(section, labels=labels)
