"""Searches for the fewest polygon vertices that draw a known map well enough."""

import itertools
from collections import defaultdict

import numpy as np
from scipy import ndimage

from benchmarks.editor.stroke_cases import Case, miou
from lithoface.geometry.document import Region
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.geometry.specks import without_specks
from lithoface.geometry.vectorising import vectorise

type Point = tuple[float, float]
type Drawing = list[tuple[int, list[list[Point]]]]  # each region's class and rings

SEARCH_REDUCTION = 4
FIRST_TOLERANCE = 12
SPECK_SHARE = 0.003
NUDGES = (16, 4, 1.5)


def fewest_vertices(case: Case, wanted: float) -> int:
    """A vertex that regions share counts once. The search is greedy, so the true least may be a little lower."""
    # Ground that is not scored goes to the nearest domain, so that it needs no vertices of its own.
    nearest = ndimage.distance_transform_edt(case.labels == 0, return_distances=False, return_indices=True)
    labels = case.labels[tuple(np.asarray(nearest))]
    regions = vectorise(without_specks(labels, SPECK_SHARE * labels.size), case.size, FIRST_TOLERANCE)
    return min(_Search(case).counts_reaching(regions, wanted))


class _Search:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._reduced = resample(case.labels, (case.size[0] // SEARCH_REDUCTION, case.size[1] // SEARCH_REDUCTION))

    def counts_reaching(self, regions: list[Region], wanted: float) -> list[int]:
        """Drops the vertex that is missed least, again and again, and moves the others whenever that falls short."""
        drawing = [(each.class_id, [[(x, y) for x, y in ring] for ring in each.rings]) for each in regions]
        counts: list[int] = []
        while True:
            if self._score(drawing, self._case.labels) < wanted:
                drawing = self._nudged(drawing)
                if self._score(drawing, self._case.labels) < wanted:
                    return counts
            neighbours = _neighbours(drawing)
            counts.append(len(neighbours))
            # A vertex goes by merging into a neighbour, which lets junctions go too.
            merges = [(point, other) for point, others in neighbours.items() for other in sorted(others)]
            drawing = max((_moved(drawing, *merge) for merge in merges), key=self._rough_score)

    def _nudged(self, drawing: Drawing) -> Drawing:
        width, height = self._case.size
        best = self._rough_score(drawing)
        for step, _ in itertools.product(NUDGES, range(2)):
            for x, y in _neighbours(drawing):
                for across, down in ((step, 0), (-step, 0), (0, step), (0, -step)):
                    moved = _moved(drawing, (x, y), (min(max(x + across, 0), width), min(max(y + down, 0), height)))
                    if (score := self._rough_score(moved)) > best:
                        drawing, best = moved, score
                        break
        return drawing

    def _rough_score(self, drawing: Drawing) -> float:
        return self._score(drawing, self._reduced)

    def _score(self, drawing: Drawing, truth: np.ndarray) -> float:
        regions = [Region("", class_id, rings) for class_id, rings in drawing]
        return miou(truth, rasterise(regions, self._case.size, (truth.shape[1], truth.shape[0])))


def _neighbours(drawing: Drawing) -> dict[Point, set[Point]]:
    neighbours = defaultdict(set)
    for ring in (ring for _, rings in drawing for ring in rings):
        for one, other in itertools.pairwise([*ring, ring[0]]):
            neighbours[one].add(other)
            neighbours[other].add(one)
    return neighbours


def _moved(drawing: Drawing, old: Point, new: Point) -> Drawing:
    def kept(rings: list[list[Point]]) -> list[list[Point]]:
        moved = [list(dict.fromkeys(new if point == old else point for point in ring)) for ring in rings]
        return [ring for ring in moved if len(ring) >= 3]

    return [(class_id, left) for class_id, rings in drawing if (left := kept(rings))]
