"""Works out a face's frame from a measurement. It stores nothing."""

from dataclasses import dataclass

import numpy as np
from django.utils.translation import gettext
from msgspec.structs import replace

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.geometry.document import Corners
from lithoface.geometry.placement import Frame, axes_of
from lithoface.geometry.placement_fitting import frame_at, frame_through
from lithoface.geometry.placement_shapes import outline_in
from lithoface.maps.models import Face, Revision
from lithoface.maps.selectors import current_map, previous_face
from lithoface.survey.measurements import AtPoint, ByAdvance, ByControlPoints, FromStation, Measurement, Spanned
from lithoface.survey.models import Conventions, Placement, PlacingMethod, Station
from lithoface.survey.selectors import conventions_of, frame_of


@dataclass(frozen=True)
class Solution:
    frame: Frame
    # With the mine's defaults filled in, so that a later change of those moves no face.
    measurement: Measurement
    station: Station | None = None
    previous: Face | None = None
    misfit: float | None = None


def solve(face: Face, measured: Measurement, conventions: Conventions) -> Solution:
    match measured:
        case FromStation():
            return _from_station(face, replace(measured, width=_width(measured, conventions)), conventions)
        case AtPoint():
            measured = replace(measured, width=_width(measured, conventions))
            return Solution(_spanned(face, measured, np.array(measured.point), measured.azimuth, conventions), measured)
        case ByControlPoints():
            points = np.array([each.point for each in measured.points]) * conventions.metres_per_unit
            frame, misfit = frame_through([each.pixel for each in measured.points], points, face.photo.size)
            return Solution(frame, measured, misfit=misfit)
        case ByAdvance():
            return _by_advance(face, measured, conventions)


def bounds_of(face: Face) -> Corners:
    """In pixels, of the outline of the map that stands, or else of the map being drawn."""
    standing = Revision.objects.filter(pk__in=Face.objects.filter(pk=face.pk).values("accepted")).first()
    return outline_in((standing or current_map(face)).document, face.photo.size).bounds


def width_of(placement: Placement) -> float | None:
    """The metres that the face's outline is made to span. None where control points give the scale."""
    if placement.method == PlacingMethod.CONTROL_POINTS:
        return None
    if width := placement.inputs.get("width"):
        return width * conventions_of(placement.mine).metres_per_unit
    before = placement.previous and frame_of(placement.previous)
    return _middle_and_width(placement.previous, before)[1] if placement.previous and before else None


def _width(measured: Spanned, conventions: Conventions) -> float:
    if width := measured.width or conventions.width:
        return width
    raise Refusal(gettext("Give the width of the face, or set the mine's usual width."))


def _spanned(face: Face, measured: Spanned, point: np.ndarray, azimuth: float, conventions: Conventions) -> Frame:
    left, top, right, bottom = bounds = bounds_of(face)
    row = {"centre": (top + bottom) / 2, "floor": bottom, "back": top}[measured.anchor]
    pixel, unit = measured.pixel or ((left + right) / 2, row), conventions.metres_per_unit
    return frame_at(point * unit, pixel, azimuth, measured.tilt, _width(measured, conventions) * unit, bounds)


def _from_station(face: Face, measured: FromStation, conventions: Conventions) -> Solution:
    station = Station.objects.filter(mine_id=face.mine_id, key=name_key(measured.station)).first()
    if station is None:
        raise Refusal(gettext('No station is named "%(name)s". Import it first.') % {"name": measured.station})
    azimuth = station.azimuth if measured.azimuth is None else measured.azimuth
    plunge = (station.plunge or 0) if measured.plunge is None else measured.plunge
    if azimuth is None:
        raise Refusal(gettext('Station "%(name)s" has no azimuth, so give one.') % {"name": station.name})
    point = (station.easting, station.northing, station.elevation) + measured.distance * axes_of(azimuth, plunge)[2]
    return Solution(_spanned(face, measured, point, azimuth, conventions), measured, station=station)


def _by_advance(face: Face, measured: ByAdvance, conventions: Conventions) -> Solution:
    named = Face.objects.filter(mine_id=face.mine_id, pk=measured.previous).first() if measured.previous else None
    previous = named if measured.previous else previous_face(face)
    if previous is None:
        raise Refusal(gettext("This face has no previous face in its heading."))
    if (before := frame_of(previous)) is None:
        raise Refusal(gettext('The previous face, "%(name)s", is not placed yet.') % {"name": previous.name})
    if not (advance := measured.advance or conventions.advance):
        raise Refusal(gettext("Give the advance, or set the mine's usual advance."))
    unit = conventions.metres_per_unit
    middle, width = _middle_and_width(previous, before)
    azimuth = before.azimuth if measured.azimuth is None else measured.azimuth
    point = middle + advance * unit * axes_of(azimuth, measured.plunge)[2]
    left, top, right, bottom = bounds = bounds_of(face)
    pixel = (left + right) / 2, (top + bottom) / 2
    frame = frame_at(point, pixel, azimuth, 0, measured.width * unit if measured.width else width, bounds)
    return Solution(frame, replace(measured, previous=previous.pk, advance=advance), previous=previous)


def _middle_and_width(face: Face, frame: Frame) -> tuple[np.ndarray, float]:
    left, top, right, bottom = bounds_of(face)
    across = frame.pixels_to_grid([[left, (top + bottom) / 2], [right, (top + bottom) / 2]])
    return across.mean(axis=0), float(np.linalg.norm(across[1] - across[0]))
