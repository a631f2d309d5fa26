"""What places a face, in the units of its mine's grid and in degrees.

An azimuth runs clockwise from grid north, looking at the face. A plunge is positive up.
"""

from typing import Literal
from uuid import UUID

import msgspec

from lithoface.geometry.marks import Point
from lithoface.geometry.placement import Vector

Anchor = Literal["centre", "floor", "back"]
RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("easting", "northing"), (-(10**8), 10**8)),
    "elevation": (-(10**5), 10**5),
    "azimuth": (0, 360),
    "plunge": (-90, 90),
    "distance": (0, 5000),
    "width": (0.1, 500),
    "advance": (0.1, 500),
}


class Measured(msgspec.Struct, tag_field="method", kw_only=True, omit_defaults=True):
    pass


class Spanned(Measured, kw_only=True):
    """A photo taken square on, scaled by the width of its outline, or else of all of it."""

    width: float | None = None
    # Where on the face's centre line the measured point is, unless `pixel` says exactly.
    anchor: Anchor = "centre"
    pixel: Point | None = None
    # The plunge of the face's normal: 0 for a vertical face, 90 at the top of a raise.
    tilt: float = 0


class FromStation(Spanned, tag="station", kw_only=True):
    station: str
    distance: float
    azimuth: float | None = None
    plunge: float | None = None


class AtPoint(Spanned, tag="point", kw_only=True):
    point: Vector
    azimuth: float


class ControlPoint(msgspec.Struct):
    pixel: Point
    point: Vector


class ByControlPoints(Measured, tag="control_points", kw_only=True):
    points: list[ControlPoint]


class ByAdvance(Measured, tag="advance", kw_only=True):
    """What is left out comes from the previous face of the heading, and the advance from the mine's conventions."""

    previous: UUID | None = None
    advance: float | None = None
    azimuth: float | None = None
    plunge: float = 0
    width: float | None = None


type Measurement = FromStation | AtPoint | ByControlPoints | ByAdvance


def measurement_from(value: object) -> Measurement:
    return msgspec.convert(value, FromStation | AtPoint | ByControlPoints | ByAdvance)
