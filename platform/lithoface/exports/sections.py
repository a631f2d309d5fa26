"""What modellers want of a face's domains, worked out in its plane: contacts, triangles, points and a logged line."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from lithoface.geometry.marks import Point

type Domains = Mapping[int, shapely.Geometry]

# Clipping may round one vertex differently for the domains on its two sides.
DIGITS = 7
SHORTEST_INTERVAL = 0.001


class Contact(NamedTuple):
    """It runs upwards, or to the right where it is level. The sides are those of somebody who follows it."""

    left: int
    right: int
    points: np.ndarray


class Interval(NamedTuple):
    start: float
    end: float
    class_id: int


def contacts_of(domains: Domains) -> Iterator[Contact]:
    """The edge of the face, or of unmapped rock, is no contact."""
    on_left: dict[tuple[Point, Point], int] = {}
    for class_id, shape in domains.items():
        for ring in rings_of(shape):
            on_left |= dict.fromkeys(pairwise(map(tuple, ring.round(DIGITS).tolist())), class_id)
    shared = defaultdict(list)
    for (start, end), left in on_left.items():
        if (right := on_left.get((end, start), 0)) > left:
            shared[left, right].append((start, end))
    for (left, right), edges in sorted(shared.items()):
        pieces = shapely.multilinestrings(np.array(edges))
        for line in shapely.get_parts(shapely.line_merge(pieces, directed=True)):
            points = shapely.get_coordinates(line)
            is_upwards = tuple(points[0, ::-1]) <= tuple(points[-1, ::-1])
            yield Contact(left, right, points) if is_upwards else Contact(right, left, points[::-1])


def rings_of(shape: shapely.Geometry) -> list[np.ndarray]:
    """Closed, with the inside on the left."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape)))
    return [shapely.get_coordinates(ring) for ring in rings]


def triangles_of(shape: shapely.Geometry) -> tuple[np.ndarray, np.ndarray]:
    """Vertices, and triangles that face whoever looks at the face."""
    pieces = [piece for part in shapely.get_parts(shape) for piece in _without_holes(part)]
    corners = shapely.get_coordinates(shapely.orient_polygons(shapely.constrained_delaunay_triangles(pieces)))
    vertices, indices = np.unique(corners.reshape(-1, 4, 2)[:, :3].reshape(-1, 2), axis=0, return_inverse=True)
    return vertices, indices.reshape(-1, 3)


def _without_holes(polygon: shapely.Polygon) -> list[shapely.Polygon]:
    """GEOS can fail to triangulate holes that touch, so the polygon is cut by an upright line through each."""
    if not polygon.interiors:
        return [polygon]
    left, low, right, high = polygon.bounds
    holes = shapely.get_rings(polygon)[1:]
    # By halves, so that a polygon with thousands of holes is not read again for each.
    middle = holes[np.argsort(shapely.bounds(holes)[:, 0])[len(holes) // 2]]
    cut = shapely.Polygon(middle).point_on_surface().x
    halves = [shapely.box(start, low - 1, end, high + 1) for start, end in ((left - 1, cut), (cut, right + 1))]
    parts = shapely.get_parts(shapely.intersection(polygon, halves))
    return [piece for part in parts[shapely.area(parts) > 0] for piece in _without_holes(part)]


def points_in(shape: shapely.Geometry, spacing: float) -> Iterator[np.ndarray]:
    """On a grid. A part that the grid misses, such as a thin vein, still gets a point."""
    for part in shapely.get_parts(shape):
        low, high = np.reshape(part.bounds, (2, 2)) / spacing
        across, up = (np.arange(np.ceil(first), last) * spacing for first, last in zip(low, high, strict=True))
        grid = np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)
        inside = grid[shapely.contains_xy(part, grid[:, 0], grid[:, 1])]
        yield inside if len(inside) else shapely.get_coordinates(part.point_on_surface())


def line_across(outline: shapely.Geometry) -> np.ndarray:
    """From the left wall to the right, at half the face's height."""
    left, low, right, high = shapely.bounds(outline)
    height = (low + high) / 2
    crossed = shapely.intersection(outline, shapely.LineString([(left, height), (right, height)]))
    if crossed.length:
        left, _, right, _ = crossed.bounds
    return np.array([(left, height), (right, height)])


def intervals_along(ends: np.ndarray, domains: Domains) -> list[Interval]:
    """Unmapped rock leaves a gap. Intervals never overlap, even where the line follows a contact."""
    line = shapely.LineString(ends)
    crossings = shapely.get_coordinates(shapely.intersection(line, list(domains.values())))
    intervals: list[Interval] = []
    for start, end in pairwise(np.unique((crossings[:, 0] - ends[0, 0]).round(DIGITS)).tolist()):
        middle = shapely.Point(ends[0, 0] + (start + end) / 2, ends[0, 1])
        class_id = next((key for key, shape in domains.items() if shapely.intersects(shape, middle)), None)
        if class_id and intervals and intervals[-1][1:] == (start, class_id):
            intervals[-1] = intervals[-1]._replace(end=end)
        elif class_id:
            intervals.append(Interval(start, end, class_id))
    return [each for each in intervals if each.end - each.start >= SHORTEST_INTERVAL]
