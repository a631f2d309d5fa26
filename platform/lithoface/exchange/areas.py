"""Turns the rings that a file states into valid areas, and those into regions."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from lithoface.common.errors import TooLarge
from lithoface.common.messages import translatable
from lithoface.exchange.entries import Shape
from lithoface.exchange.formats.outlines import rectangle
from lithoface.exchange.seams import edges_without_seams
from lithoface.exchange.tangles import check_crossings
from lithoface.geometry.document import MAX_VERTICES, Region, Size, snapped
from lithoface.geometry.repair import partition
from lithoface.geometry.validation import first_clash

# How far the decimals of a file can leave a vertex from the grid.
ROUNDING = 1e-3


def areas_of(shapes: Sequence[Shape], size: Size) -> list[BaseGeometry]:
    """One for each shape, in pixels."""
    # A seam repeats two vertices of a ring that has three or more.
    if sum(len(ring) for shape in shapes for ring in shape.rings) > 2 * MAX_VERTICES:
        raise TooLarge(translatable("The map has more than %(limit)s vertices.") % {"limit": f"{MAX_VERTICES:,}"})
    rings = [_rings(shape, size) for shape in shapes]
    unseamed = [[(ring, edges_without_seams(ring)) for ring in each] for each in rings]
    edges = [_edges(ring) if left is None else left for each in unseamed for ring, left in each]
    if edges:
        check_crossings(np.concatenate(edges))
    pieces = [[_inside(ring, left) for ring, left in each] for each in unseamed]
    return [each[0] if len(each) == 1 else shapely.union_all(each) for each in pieces]


def regions_of(areas: Sequence[tuple[int, BaseGeometry]], size: Size) -> list[Region]:
    """Areas that are a partition already keep every vertex, which snapping them to each other could move."""
    polygons = np.array([area for _, area in areas], object)
    points = shapely.get_coordinates(polygons)
    if (
        len(areas)
        and all(isinstance(area, shapely.Polygon) for area in polygons)
        and (points == snapped(points.clip(0, size))).all()
        and not first_clash(polygons)
    ):
        return [Region.of(f"r{place + 1}", areas[place][0], polygon) for place, polygon in enumerate(polygons)]
    return partition(areas, size)


def _rings(shape: Shape, size: Size) -> list[np.ndarray]:
    rings = list(shape.rings or ([rectangle(shape.box)] if shape.box else []))
    if not shape.is_relative:
        return rings
    scaled = [ring * size for ring in rings]
    return [snapped(ring) if abs(snapped(ring) - ring).max() < ROUNDING else ring for ring in scaled]


def _edges(ring: np.ndarray) -> np.ndarray:
    return np.stack([ring, np.roll(ring, -1, axis=0)], axis=1)


def _inside(ring: np.ndarray, edges: np.ndarray | None) -> BaseGeometry:
    if edges is None:
        polygon = shapely.Polygon(ring)
        return polygon if polygon.is_valid else shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    return shapely.build_area(shapely.node(shapely.MultiLineString(list(edges)))) if len(edges) else shapely.Polygon()
