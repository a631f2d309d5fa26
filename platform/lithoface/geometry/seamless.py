"""Proves that polygons form a partition, in a time that grows with their edges however many neighbours one has."""

import numpy as np
import shapely


def is_seamless(polygons: np.ndarray) -> bool:
    """For valid polygons on the grid, where areas are exact. A hole that touches its outline mid-edge fails too."""
    rim = shapely.multilinestrings(_unshared_edges(polygons))
    if not shapely.is_simple(rim):
        return False
    # Crossing a shared edge leaves one polygon and enters another, so all of a cell is covered equally often.
    cells = shapely.get_parts(shapely.polygonize(np.array([rim])))
    _, covered = shapely.STRtree(shapely.point_on_surface(cells)).query(polygons, predicate="intersects")
    return bool(shapely.area(cells[np.unique(covered)]).sum() == shapely.area(polygons).sum())


def _unshared_edges(polygons: np.ndarray) -> np.ndarray:
    """As pairs of points, without those that have a polygon on each side."""
    points, rings = shapely.get_coordinates(shapely.get_rings(shapely.orient_polygons(polygons)), return_index=True)
    corners, places = np.unique(points[:, 0] + 1j * points[:, 1], return_inverse=True)
    starts, ends = (each[rings[:-1] == rings[1:]] for each in (places[:-1], places[1:]))
    edges, kinds = np.unique(np.minimum(starts, ends) * len(corners) + np.maximum(starts, ends), return_inverse=True)
    pairs = corners[np.column_stack(np.divmod(edges[np.bincount(kinds, np.sign(ends - starts)) != 0], len(corners)))]
    return np.stack([pairs.real, pairs.imag], axis=-1)
