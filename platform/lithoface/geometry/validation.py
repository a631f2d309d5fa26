"""Checks that a map is a partition. It never alters one: the editor owns the geometry."""

import numpy as np
import shapely

from lithoface.common.errors import Refusal
from lithoface.geometry.document import MAX_VERTICES, Document, Region, Size, snapped


class InvalidMap(Refusal):
    code = "invalid_map"


def validate(document: Document, size: Size) -> None:
    ids = [region.id for region in document.regions] + [box.id for box in document.objects]
    if len(set(ids)) < len(ids):
        raise InvalidMap("Two shapes have the same id.")
    if sum(len(ring) for region in document.regions for ring in region.rings) > MAX_VERTICES:
        raise InvalidMap(f"The map has more than {MAX_VERTICES:,} vertices.")
    for box in document.objects:
        x0, y0, x1, y1 = box.box
        if not (x0 < x1 and y0 < y1):
            raise InvalidMap(f"Box {box.id} must run from its top left to its bottom right corner.")
    points = [point for region in document.regions for ring in region.rings for point in ring]
    points += [corner for box in document.objects for corner in (box.box[:2], box.box[2:])]
    _validate_points(np.array(points).reshape(-1, 2), size)
    _validate_partition(document.regions)


def _validate_points(points: np.ndarray, size: Size) -> None:
    inside = ((points >= 0) & (points <= size)).all(axis=1)
    if not inside.all():
        raise InvalidMap(f"The point {points[~inside][0].tolist()} lies outside the {size[0]} x {size[1]} photo.")
    off_grid = (snapped(points) != points).any(axis=1)
    if off_grid.any():
        raise InvalidMap(f"The point {points[off_grid][0].tolist()} is not a multiple of 1/16 px.")


def _validate_partition(regions: list[Region]) -> None:
    if not regions:
        return
    polygons = np.array([region.polygon() for region in regions])
    for index in np.flatnonzero(~shapely.is_valid(polygons))[:1]:
        reason = shapely.is_valid_reason(polygons[index])
        raise InvalidMap(f"Region {regions[index].id} is not a valid polygon: {reason}.")
    faults = shapely.coverage_invalid_edges(polygons)
    for index in np.flatnonzero(~shapely.is_empty(faults))[:1]:
        near = shapely.get_coordinates(faults[index])[0].tolist()
        raise InvalidMap(
            f"Region {regions[index].id} overlaps another near {near}, or their contact differs between its two sides."
        )
