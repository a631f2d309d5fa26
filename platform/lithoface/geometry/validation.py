"""Checks that a map is a partition. It never alters one: the editor owns the geometry."""

from typing import get_args

import numpy as np
import shapely

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.geometry.document import MAX_VERTICES, Document, ObjectBox, Region, Size, snapped
from lithoface.geometry.marks import PointKind
from lithoface.geometry.seamless import is_seamless

# GEOS reads all of a polygon again for each of its neighbours. So many vertices take it a few tenths of a second.
MOST_REREAD = 10**7


class InvalidMap(Refusal):
    code = "invalid_map"


def validate(document: Document, size: Size) -> None:
    marks = document.marks or []
    ids = [shape.id for shapes in (document.regions, document.objects, marks) for shape in shapes]
    if len(set(ids)) < len(ids):
        raise InvalidMap(translatable("Two shapes have the same id."))
    paths = [ring for region in document.regions for ring in region.rings]
    paths += [document.outline or [], *(box.outline or [] for box in document.objects), *(m.points for m in marks)]
    if sum(map(len, paths)) > MAX_VERTICES:
        raise InvalidMap(translatable("The map has more than %(limit)s vertices.") % {"limit": f"{MAX_VERTICES:,}"})
    points = [point for path in paths for point in path]
    points += [corner for box in document.objects for corner in (box.box[:2], box.box[2:])]
    _validate_points(np.array(points).reshape(-1, 2), size)
    for box in document.objects:
        _validate_box(box)
    for mark in marks:
        if (len(mark.points) == 1) != (mark.kind in get_args(PointKind)):
            raise InvalidMap(translatable("Mark %(id)s has the wrong number of points for its kind.") % {"id": mark.id})
    if document.outline and not shapely.Polygon(document.outline).is_valid:
        raise InvalidMap(translatable("The face's outline crosses itself."))
    _validate_partition(document.regions)


def _validate_box(box: ObjectBox) -> None:
    x0, y0, x1, y1 = box.box
    if not (x0 < x1 and y0 < y1):
        raise InvalidMap(
            translatable("Box %(id)s must run from its top left to its bottom right corner.") % {"id": box.id}
        )
    if box.outline:
        polygon = shapely.Polygon(box.outline)
        if not polygon.is_valid or polygon.bounds != box.box:
            raise InvalidMap(
                translatable("The outline of %(id)s crosses itself, or its bounds are not its box.") % {"id": box.id}
            )


def _validate_points(points: np.ndarray, size: Size) -> None:
    inside = ((points >= 0) & (points <= size)).all(axis=1)
    if not inside.all():
        raise InvalidMap(
            translatable("The point %(point)s lies outside the %(width)s x %(height)s photo.")
            % {"point": points[~inside][0].tolist(), "width": size[0], "height": size[1]}
        )
    off_grid = (snapped(points) != points).any(axis=1)
    if off_grid.any():
        raise InvalidMap(
            translatable("The point %(point)s is not a multiple of 1/16 px.") % {"point": points[off_grid][0].tolist()}
        )


def _validate_partition(regions: list[Region]) -> None:
    if not regions:
        return
    polygons = np.array([region.polygon() for region in regions])
    for index in np.flatnonzero(~shapely.is_valid(polygons))[:1]:
        reason = shapely.is_valid_reason(polygons[index])
        raise InvalidMap(
            translatable("Region %(id)s is not a valid polygon: %(reason)s.")
            % {"id": regions[index].id, "reason": reason}
        )
    if clash := first_clash(polygons):
        one, other = (regions[index].id for index in clash)
        raise InvalidMap(
            translatable("Regions %(one)s and %(other)s overlap, or their contact differs between its two sides.")
            % {"one": one, "other": other}
        )


def first_clash(polygons: np.ndarray) -> tuple[int, int] | None:
    """Two valid polygons that cannot both belong to a partition."""
    if len(polygons) * shapely.get_num_coordinates(polygons).max(initial=0) > MOST_REREAD and is_seamless(polygons):
        return None
    # GEOS's check is quick and misses nothing, but also flags sound neighbours of a hole that touches its outline.
    suspects = np.flatnonzero(~shapely.is_empty(shapely.coverage_invalid_edges(polygons)))
    if not suspects.size:
        return None
    tree = shapely.STRtree(polygons)
    for suspect in suspects.tolist():
        for other in tree.query(polygons[suspect], predicate="intersects").tolist():
            if other != suspect and not _meet_at_shared_vertices(polygons[suspect], polygons[other]):
                return suspect, other
    return None


def _meet_at_shared_vertices(one: shapely.Polygon, other: shapely.Polygon) -> bool:
    return one.touches(other) and _vertices(one.boundary & other.boundary) <= _vertices(one) & _vertices(other)


def _vertices(shape: shapely.Geometry) -> set[tuple[float, ...]]:
    return set(map(tuple, shapely.get_coordinates(shape).tolist()))
