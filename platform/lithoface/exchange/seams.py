"""Holes, for formats whose polygon is one ring: it runs in to each hole and back along the same line, a seam."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from lithoface.geometry.marks import Point

NEIGHBOURS = 16


def one_ring(rings: Sequence[list[Point]]) -> list[Point]:
    if len(rings) == 1:
        return rings[0]
    # Holes run against the outline, so that they are empty by either rule of filling.
    outline, *holes = (
        ring if shapely.LinearRing(ring).is_ccw == (place == 0) else ring[::-1] for place, ring in enumerate(rings)
    )
    holes = sorted(_from_leftmost(hole) for hole in holes)
    points = [point for ring in (outline, *holes) for point in ring]
    starts = np.cumsum([len(outline), *map(len, holes)]).tolist()
    hanging = defaultdict(list)
    for hole, anchor in enumerate(_anchors(np.array(points), starts[:-1])):
        hanging[anchor].append(hole)

    ring, waiting = [], [(index, True) for index in reversed(range(len(outline)))]
    while waiting:
        index, is_first_visit = waiting.pop()
        ring.append(points[index])
        for hole in hanging[index] if is_first_visit else ():
            waiting += [(index, False), (starts[hole], False)]
            waiting += [(each, True) for each in reversed(range(starts[hole], starts[hole + 1]))]
    return ring


def edges_without_seams(ring: np.ndarray) -> np.ndarray | None:
    """The edges that a ring does not retrace, as pairs of points. None where it retraces none."""
    points = list(map(tuple, ring.tolist()))
    if len(set(points)) == len(points):
        return None
    edges = Counter((one, other) for one, other in zip(points, [*points[1:], points[0]], strict=True) if one != other)
    left = edges - Counter({edge[::-1]: count for edge, count in edges.items()})
    return None if left == edges else np.array(list(left)).reshape(-1, 2, 2)


def _from_leftmost(ring: list[Point]) -> list[Point]:
    first = ring.index(min(ring))
    return ring[first:] + ring[:first]


def _anchors(points: np.ndarray, starts: list[int]) -> list[int]:
    """For the first point of each hole, a near point of an earlier ring. Other tools draw a long seam as a line."""
    firsts = points[starts]
    near = np.asarray(KDTree(points).query(firsts, min(NEIGHBOURS, len(points)))[1])
    is_earlier = near < np.array(starts)[:, None]
    on_outline = KDTree(points[: starts[0]]).query(firsts)[1]
    return np.where(is_earlier.any(axis=1), near[np.arange(len(near)), is_earlier.argmax(axis=1)], on_outline).tolist()
