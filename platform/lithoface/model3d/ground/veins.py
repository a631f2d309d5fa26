"""A vein through several faces, as two walls over one plane. One field of distances would lose a thin vein."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.interpolate import RBFInterpolator
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree

from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.strands import PARALLEL, Strand

SMOOTHING = 1e-3
# Between two faces a vein moves aside by at most this much for each metre of advance.
STEEPEST_CROSSING = 1.0
PROBE_SPACING = 0.3


class Vein:
    def __init__(self, strands: Sequence[Strand], sections: Sequence[Section], course: np.ndarray) -> None:
        """`course` is the heading's. A vein that only one face shows is taken to run that way."""
        self.class_id, self.strands = strands[0].class_id, strands
        walls = np.concatenate([strand.walls for strand in strands], axis=1)
        if len(strands) == 1:
            walls = np.concatenate([walls, walls + course], axis=1)
        middles = walls.mean(axis=0)
        self._origin = middles.mean(axis=0)
        self.axes = _axes(strands, course)
        own = (middles - self._origin) @ self.axes.T
        # A smoother kernel would carry the roughness of each face far beyond it.
        self._middle = RBFInterpolator(own[:, :2], own[:, 2], kernel="linear", degree=1, smoothing=SMOOTHING)
        # The faces cut it at a slant, so each wall is measured from the middle surface.
        first, second = (self.above_middle(wall) for wall in walls)
        seen = slice(None if len(strands) > 1 else len(own) // 2)
        places, thickness = own[seen, :2], np.abs(first - second)[seen]
        self.thickness = float(np.median(thickness))
        absent = self._absences(sections)
        # Less than nothing where it is not, so that it pinches out halfway there.
        values = np.r_[thickness, np.full(len(absent), -self.thickness)]
        self._thickness = RBFInterpolator(np.r_[places, absent], values, kernel="linear", smoothing=SMOOTHING)

    def straightened(self, points: np.ndarray) -> np.ndarray:
        """The points as they would lie if the vein were flat."""
        return points - np.outer(self._middle(self._own(points)[:, :2]), self.axes[2])

    def fields_at(self, points: np.ndarray) -> np.ndarray:
        """How far inside each wall the points lie: 2 x N. In the vein both are positive."""
        above, half = self.above_middle(points), self._thickness(self._own(points)[:, :2]) / 2
        return np.array([half - above, half + above])

    def _own(self, points: np.ndarray) -> np.ndarray:
        return (points - self._origin) @ self.axes.T

    def above_middle(self, points: np.ndarray) -> np.ndarray:
        own = self._own(points)
        return own[:, 2] - self._middle(own[:, :2])

    def _absences(self, sections: Sequence[Section]) -> np.ndarray:
        """Places on its plane where a face shows other rock. Unmapped rock says nothing."""
        cells = np.concatenate([each.section.points(each.rows, each.columns) for each in self.strands])
        found, seen = [], KDTree(self._own(cells)[:, :2])
        for section in sections:
            spacing = PROBE_SPACING * section.coarseness
            rows, columns = section.lattice(PROBE_SPACING)
            points = section.points(rows, columns)
            on_course = np.abs(self.above_middle(points)) < spacing / 2
            places = self._own(points[on_course & (section.labels[rows, columns] != self.class_id)])[:, :2]
            found.append(places[seen.query(places)[0] > spacing])
        return np.concatenate(found)


def _axes(strands: Sequence[Strand], heading: np.ndarray) -> np.ndarray:
    """Rows: along its trace in the faces, from face to face, and across it."""
    traces = [each.grid_course * each.walls.shape[1] for each in strands]
    trace = sum(each * np.sign(each @ traces[0]) for each in traces)
    first, last = (each.walls.mean(axis=(0, 1)) for each in (strands[0], strands[-1]))
    return np.linalg.qr(np.column_stack([trace, last - first if len(strands) > 1 else heading]), "complete").Q.T


def follow(by_section: Sequence[Sequence[Strand]]) -> list[list[Strand]]:
    """Strands that are one vein, given those of each section in the heading's order."""
    veins = {strand: [strand] for strands in by_section for strand in strands}
    # A face that shows none may hide them, so they are followed across it.
    for before, after in pairwise(filter(None, by_section)):
        costs = np.array([[_unlikeness(one, other) for other in after] for one in before])
        for one, other in np.transpose(linear_sum_assignment(costs)).tolist():
            if costs[one, other] < 2:
                veins[after[other]] = [*veins.pop(before[one]), after[other]]
    return list(veins.values())


def _unlikeness(one: Strand, other: Strand) -> float:
    """Under 2 where they can be one vein."""
    ours, theirs = one.section.site, other.section.site
    course, their_course = one.grid_course, other.grid_course
    step = other.walls.mean(axis=(0, 1)) - one.walls.mean(axis=(0, 1))
    heading = ours.ahead + np.sign(ours.ahead @ theirs.ahead) * theirs.ahead
    heading /= np.linalg.norm(heading)
    shift = abs(step @ np.cross(course, heading)) / (STEEPEST_CROSSING * abs(step @ heading) + 0.1)
    # Measured as each face shows it, since a turn of the heading turns both faces.
    turn = (1 - max(abs(course @ their_course), abs(one.course @ other.course))) / (1 - PARALLEL)
    return shift + turn if one.class_id == other.class_id and max(shift, turn) < 1 else 2
