"""Veins as one face shows them: long and thin, with other rock mapped on both sides."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from scipy import ndimage
from skimage.measure import perimeter
from skimage.morphology import skeletonize

from lithoface.geometry.rasterising import values_in
from lithoface.model3d.ground.section import Section

THICKEST_VEIN = 0.6
# A vein may swell to this and still be followed by its walls.
THICKEST_SWELL = 1.5
LEAST_ELONGATION = 3
# With nothing mapped beside it, it must be plainer that it is a vein.
ELONGATION_ALONE = 6
# Of its rim, the share that must touch mapped rock. A sliver at the edge of a map has about a half.
LEAST_WALLED = 0.65
SHORTEST = 0.3
STATION_SPACING = 0.2
PARALLEL = math.cos(math.radians(35))
# Pieces that a fault or an object has parted are one vein while they lie this near to one line.
LARGEST_OFFSET = 1.0
# Of one domain in one face. Following them from face to face costs the square of their number.
MOST_PIECES = 24
CORNERS_TOO = np.ones((3, 3), bool)


@dataclass(frozen=True, eq=False)
class Strand:
    """One vein's cells in one section."""

    section: Section
    class_id: int
    rows: np.ndarray
    columns: np.ndarray
    is_thin: bool
    # The direction of its length, in the site's own coordinates. A fault's step does not turn it.
    course: np.ndarray

    @cached_property
    def own(self) -> np.ndarray:
        return self.section.centres(self.rows, self.columns)

    @cached_property
    def walls(self) -> np.ndarray:
        """Grid points of its two walls, station by station: 2 x N x 3."""
        across = np.array([-self.course[1], self.course[0]])
        along, aside = self.own @ self.course, self.own @ across
        count = max(2, round(np.ptp(along) / (STATION_SPACING * self.section.coarseness)))
        cells, edges = np.histogram(along, count)
        middles = np.column_stack([np.histogram(along, edges, weights=each)[0] for each in (along, aside)])
        thickness = cells * self.section.cell.prod() / (edges[1] - edges[0])
        # Where it leaves the map at a slant, the last station holds only a corner of it.
        whole = cells > 0
        if whole.sum() > 3:
            whole[[0, -1]] = cells[[0, -1]] >= 0.7 * np.median(cells[whole])
        middle = middles[whole] / cells[whole, None] @ [self.course, across]
        half = np.outer(thickness[whole] / 2, across)
        return self.section.site.to_grid(np.stack([middle - half, middle + half]))

    @property
    def grid_course(self) -> np.ndarray:
        return self.course @ self.section.site.axes[:2]

    def continues(self, other: Strand) -> bool:
        """Whether the two lie end to end, as against side by side or across each other."""
        ours, theirs = self.own @ self.course, other.own @ self.course
        overlap = min(ours.max(), theirs.max()) - max(ours.min(), theirs.min())
        step = other.own.mean(axis=0) - self.own.mean(axis=0)
        offset = abs(step[0] * self.course[1] - step[1] * self.course[0])
        is_parallel = abs(self.course @ other.course) > PARALLEL
        return bool(is_parallel and offset < LARGEST_OFFSET and overlap < min(np.ptp(theirs) / 2, LARGEST_OFFSET))


def vein_ids(sections: Sequence[Section]) -> set[int]:
    """A domain is a vein in these faces where most of its area is thin."""
    thin = Counter[int]()
    for strand in (each for section in sections for each in strands_of(section) if each.is_thin):
        thin[strand.class_id] += len(strand.rows)
    return {i for i, cells in thin.items() if 2 * cells > sum(np.count_nonzero(each.labels == i) for each in sections)}


@lru_cache(16)
def strands_of(section: Section) -> list[Strand]:
    strands = []
    for class_id in filter(None, values_in(section.labels)):
        joined: list[Strand] = []
        for piece in sorted(_pieces(section, class_id), key=lambda each: -len(each.rows))[:MOST_PIECES]:
            if whole := next((each for each in joined if each.continues(piece)), None):
                rows, columns = np.r_[whole.rows, piece.rows], np.r_[whole.columns, piece.columns]
                joined[joined.index(whole)] = replace(whole, rows=rows, columns=columns)
            else:
                joined.append(piece)
        strands += joined
    return strands


def _pieces(section: Section, class_id: int) -> Iterator[Strand]:
    labels, cell = np.pad(section.labels, 1), float(section.cell.mean())
    in_outline = np.pad(section.in_outline, 1)
    parts, _ = ndimage.label(labels == class_id, CORNERS_TOO)
    for number, box in enumerate(ndimage.find_objects(parts), 1):
        rows, columns = box or ()
        window = np.s_[rows.start - 1 : rows.stop + 1, columns.start - 1 : columns.stop + 1]
        part = parts[window] == number
        if max(part.shape) * cell < SHORTEST:
            continue
        rim = ndimage.binary_dilation(part, CORNERS_TOO) & ~part
        walled, on_face = (np.count_nonzero(each[window][rim]) / rim.sum() for each in (labels, in_outline))
        length = perimeter(part) * cell / 2 * on_face
        thickness = part.sum() * cell**2 / max(length, cell)
        is_drawn_alone = on_face > LEAST_WALLED and thickness < min(THICKEST_VEIN, length / ELONGATION_ALONE)
        if walled < LEAST_WALLED and not is_drawn_alone:
            continue
        if thickness < min(THICKEST_SWELL, length / LEAST_ELONGATION):
            for down, along in _branches(part, max(SHORTEST, 2 * thickness, 3 * cell) / cell):
                cells = down + rows.start - 2, along + columns.start - 2
                course = np.linalg.eigh(np.cov(section.centres(*cells).T))[1][:, -1]
                yield Strand(section, class_id, *cells, thickness < THICKEST_VEIN, course)


def _branches(part: np.ndarray, shortest: float) -> list[tuple[np.ndarray, ...]]:
    """Its cells, parted where it forks. `shortest` is in cells."""
    spine = skeletonize(part)
    forks = spine & (ndimage.convolve(spine.astype(np.uint8), CORNERS_TOO, mode="constant") > 3)
    limbs, _ = ndimage.label(spine & ~forks, CORNERS_TOO)
    limbs[np.bincount(limbs.ravel())[limbs] < shortest] = 0
    numbers = np.unique(limbs[limbs > 0])
    if len(numbers) < 3:
        return [np.nonzero(part)]
    nearest = limbs[tuple(ndimage.distance_transform_edt(limbs == 0, return_distances=False, return_indices=True))]
    return [np.nonzero(part & (nearest == number)) for number in numbers]
