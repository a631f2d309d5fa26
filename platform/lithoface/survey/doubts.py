"""Tells when a position is probably a mistake, by what is known of the mine already. Points are in metres."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from django.utils.translation import gettext
from numpy.typing import ArrayLike

from lithoface.maps.models import Face
from lithoface.survey.models import Conventions, GridUnits, PlacingMethod
from lithoface.survey.selectors import current_placements, placements_where

FAR_FROM_HEADING, FAR_FROM_MINE = 100, 5000
# A point counts as swapped when exchanging its easting and northing brings it this many times nearer to the rest.
NEARER_SWAPPED = 10
UTM_EASTINGS = (160_000, 840_000)
POSITION = ("easting", "northing", "elevation")


def doubts_about_stations(conventions: Conventions, positions: ArrayLike) -> list[str]:
    """For each position a sentence, or "" where it is plausible."""
    points, known = _points(positions), _surveyed(conventions)
    far = gettext("It lies %(km)s km from the rest of the mine. Check its coordinates, and the grid's units.")
    are_swapped = _are_swapped(points, known, conventions)
    gaps = _gaps(points, known if len(known) else _middle(points[~are_swapped]), FAR_FROM_MINE)
    return [
        _swap_message() if is_swapped else far % {"km": f"{gap / 1000:.1f}"} if gap > FAR_FROM_MINE else ""
        for is_swapped, gap in zip(are_swapped, gaps, strict=True)
    ]


def doubts_about_faces(conventions: Conventions, faces: Sequence[Face], positions: ArrayLike) -> list[str]:
    points, placing = _points(positions), {face.pk for face in faces}
    by_heading = defaultdict(list)
    for index, face in enumerate(faces):
        by_heading[face.heading_id].append(index)
    gaps, is_anchored = np.zeros(len(points)), np.zeros(len(points), bool)
    for heading, indices in by_heading.items():
        if heading:
            surveyed = placements_where(heading=heading).exclude(method=PlacingMethod.ADVANCE)
            known = _points([row[1:] for row in surveyed.values_list("face_id", *POSITION) if row[0] not in placing])
            gaps[indices] = _gaps(points[indices], known, FAR_FROM_HEADING)
            is_anchored[indices] = len(known) > 0
    # The usual case reads only its own heading, whatever the size of the mine.
    if is_anchored.all() and (gaps <= FAR_FROM_HEADING).all():
        return [""] * len(points)
    far = gettext('It lies %(metres)s m from the other faces of "%(heading)s". Check its position and its heading.')
    doubts = doubts_about_stations(conventions, points)
    for index, face in enumerate(faces):
        if gaps[index] > FAR_FROM_HEADING and doubts[index] != _swap_message():
            doubts[index] = far % {"metres": f"{gaps[index]:.0f}", "heading": face.heading}
        elif gaps[index] <= FAR_FROM_HEADING and is_anchored[index]:
            doubts[index] = ""
    return doubts


def _swap_message() -> str:
    return gettext("Its easting and northing seem to be swapped. X is the easting, and Y the northing.")


def _points(rows: ArrayLike) -> np.ndarray:
    return np.asarray(rows, np.float64).reshape(-1, 3)


def _surveyed(conventions: Conventions) -> np.ndarray:
    stations = _points(list(conventions.mine.stations.values_list(*POSITION))) * conventions.metres_per_unit
    return np.r_[stations, _points(list(current_placements(conventions.mine).values_list(*POSITION)))]


def _distances(points: np.ndarray, known: np.ndarray) -> np.ndarray:
    # A tenth of a second to import, which most requests need not pay.
    from scipy.spatial import KDTree

    return KDTree(known).query(points)[0]


def _middle(points: np.ndarray) -> np.ndarray:
    """The one nearest to their median, and of two the first."""
    if not len(points):
        return points
    return points[[np.linalg.norm(points - np.median(points, axis=0), axis=1).round().argmin()]]


def _gaps(points: np.ndarray, known: np.ndarray, step: float) -> np.ndarray:
    """How far each point is from the known ones, where a point within `step` of them becomes known itself.

    With none known, the points are judged by their middle one.
    """
    gaps, reached = np.full(len(points), np.inf), known if len(known) else _middle(points)
    while len(reached) and (is_open := gaps > step).any():
        gaps[is_open] = np.minimum(gaps[is_open], _distances(points[is_open], reached))
        reached = points[is_open & (gaps <= step)]
    return gaps


def _are_swapped(points: np.ndarray, known: np.ndarray, conventions: Conventions) -> np.ndarray:
    if not len(known):
        east, north, _ = points.T
        as_utm = (east > 10**6) & (north > UTM_EASTINGS[0]) & (north < UTM_EASTINGS[1])
        if as_utm.any() and conventions.units == GridUnits.METRES:
            return as_utm
        known = _middle(points)
    away = _distances(points, known)
    return (away > FAR_FROM_HEADING) & (_distances(points[:, [1, 0, 2]], known) * NEARER_SWAPPED < away)
