"""Where a map departs from the forecast for its face."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.morphology import skeletonize

from lithoface.geometry.rasterising import values_in
from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.strands import vein_ids

VEIN_TOLERANCE = 0.3
# A forecast is the less sure the further it has a contact shift, so that shift is added to this.
CONTACT_TOLERANCE = 0.4
NEW_CONTACT = 1.0
SHORTEST_CONTACT = 1.0
# A domain is missed, or unforeseen, where it covers this share of the face in the one and next to none in the other.
NOTABLE_SHARE, NEGLIGIBLE_SHARE = 0.1, 0.002

Direction = Literal["left", "right", "above", "below"]


@dataclass(frozen=True)
class Departure:
    """Its points are in the site's own coordinates. Only one that has moved has the fields after `point`."""

    kind: Literal["moved", "missing", "unforeseen"]
    class_id: int
    point: np.ndarray
    forecast_point: np.ndarray | None = None
    # Of a contact between two domains that are not veins.
    other_class_id: int | None = None
    direction: Direction | None = None
    metres: float | None = None


def departures(mapped: Section, forecast: Section, unchanged: Section) -> list[Departure]:
    """Veins first, where map and forecast both speak. `unchanged` is the nearest face, carried straight on."""
    both = (mapped.labels > 0) & (forecast.labels > 0)
    drawn, foreseen = mapped.labels * both, forecast.labels * both
    veins = vein_ids([mapped]) | vein_ids([forecast])
    ids = sorted({*values_in(drawn), *values_in(foreseen)} - {0}, key=lambda i: (i not in veins, i))
    found: list[Departure] = []
    for class_id in ids:
        here, there = drawn == class_id, foreseen == class_id
        found += _absences(mapped, class_id, here, there, int(both.sum()), is_vein=class_id in veins)
        if class_id in veins:
            pairs = _pairs(mapped, skeletonize(here), skeletonize(there))
            found += _shifts(class_id, None, *pairs, VEIN_TOLERANCE) if pairs else []
    for one, other in combinations([i for i in ids if i not in veins], 2):
        here, there, before = (
            (labels == one) & ndimage.binary_dilation(labels == other) for labels in (drawn, foreseen, unchanged.labels)
        )
        if pairs := _pairs(mapped, here, there):
            trend = _pairs(mapped, there, before)
            shift = np.linalg.norm(trend[0] - trend[1], axis=1).mean() if trend else NEW_CONTACT
            found += _shifts(one, other, *pairs, CONTACT_TOLERANCE + shift)
    return found


def _absences(
    section: Section, class_id: int, here: np.ndarray, there: np.ndarray, cells: int, *, is_vein: bool
) -> Iterator[Departure]:
    for kind, present, absent in (("missing", there, here), ("unforeseen", here, there)):
        points = section.centres(*np.nonzero(present))
        is_notable = _length(points) > SHORTEST_CONTACT if is_vein else len(points) > NOTABLE_SHARE * cells
        if is_notable and absent.sum() <= (0 if is_vein else NEGLIGIBLE_SHARE * cells):
            yield Departure(kind, class_id, points[_central(points)])  # type: ignore[arg-type]


def _pairs(section: Section, here: np.ndarray, there: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Points of one line, each with the nearest of the other. None where either is too short to judge."""
    one, other = (section.centres(*np.nonzero(each)) for each in (here, there))
    if min(_length(one), _length(other)) < SHORTEST_CONTACT:
        return None
    # From the shorter to the longer, so that one which only runs on further has not moved.
    if len(one) <= len(other):
        return one, other[KDTree(other).query(one)[1]]
    return one[KDTree(one).query(other)[1]], other


def _shifts(
    class_id: int, other: int | None, drawn: np.ndarray, foreseen: np.ndarray, tolerance: float
) -> Iterator[Departure]:
    steps = drawn - foreseen
    lengths = np.linalg.norm(steps, axis=1)
    # A fault may move only a part of it.
    if (is_far := lengths > tolerance).mean() < 1 / 3:
        return
    typical = np.argsort(lengths)[len(lengths) - 1 - is_far.sum() // 2]
    right, up = steps[typical]
    direction: Direction = (
        ("right" if right > 0 else "left") if abs(right) >= abs(up) else "above" if up > 0 else "below"
    )
    metres = float(np.median(lengths[is_far]))
    alike = np.flatnonzero(np.linalg.norm(steps - steps[typical], axis=1) < tolerance / 3)
    shown = alike[_central(drawn[alike])]
    yield Departure("moved", class_id, drawn[shown], foreseen[shown], other, direction, metres)


def _length(points: np.ndarray) -> float:
    return float(np.linalg.norm(np.ptp(points, axis=0))) if len(points) else 0


def _central(points: np.ndarray) -> int:
    return int(np.linalg.norm(points - points.mean(axis=0), axis=1).argmin())
