"""Where the miners went: on each level, one drive each way along the vein from a central crosscut."""

import math
from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .geology import ORIGIN, Geology

LEVEL_INTERVAL = 15
ADVANCE = 3.0  # one blast, in metres
FIRST_FACE = 4.0  # from the crosscut
STEERING_LENGTH = 4.0  # a drive cannot follow bends of the vein that are shorter than this
WANDER = 0.6  # how far a drive strays from the vein
WANDER_PERIOD = 38.0
COMPASS = ("North", "East", "South", "West")


@dataclass(frozen=True)
class FaceSpec:
    """A vertical face. `centre` is in the mine grid; `azimuth` is in degrees clockwise from north, looking at it."""

    level: str
    heading: str
    number: int
    chainage: float
    centre: tuple[float, float, float]
    azimuth: float
    width: float
    height: float

    @property
    def axes(self) -> Floats:
        """The rows point right, up and into the rock, in the mine grid."""
        sin, cos = math.sin(math.radians(self.azimuth)), math.cos(math.radians(self.azimuth))
        return np.array([[cos, -sin, 0], [0, 0, 1], [sin, cos, 0]])


def lay_out(geology: Geology, rng: np.random.Generator, headings: int, faces_per_heading: int) -> tuple[FaceSpec, ...]:
    levels = max(2, math.ceil(headings / 2))
    faces: list[FaceSpec] = []
    for level, side in sorted((index % levels, index // levels) for index in range(headings)):
        faces += _drive(geology, rng, -level * LEVEL_INTERVAL, -1 if side else 1, faces_per_heading)
    return tuple(faces)


def _drive(geology: Geology, rng: np.random.Generator, elevation: int, direction: int, count: int) -> list[FaceSpec]:
    # One station more at each end gives every face a direction, even a lone one.
    along = direction * (FIRST_FACE + ADVANCE * np.arange(-1, count + 1))
    stations = _on_vein(geology, along, elevation)
    wander = WANDER * np.sin(along * math.tau / WANDER_PERIOD + rng.uniform(0, math.tau))
    stations += np.outer(wander, geology.dip_direction)
    chainages = FIRST_FACE + np.r_[0, np.cumsum(np.linalg.norm(np.diff(stations[1:], axis=0), axis=1))]

    level = str(round(ORIGIN[2] + elevation))
    bearing = COMPASS[round(_azimuth(direction * geology.along_strike) / 90) % len(COMPASS)]
    width, height = rng.uniform(4.5, 5.0), rng.uniform(3.9, 4.2)
    return [
        FaceSpec(
            level=level,
            heading=f"{level} {bearing}",
            number=number,
            chainage=round(float(chainages[number - 1]), 1),
            centre=tuple((ORIGIN + stations[number]).round(3).tolist()),
            azimuth=round(_azimuth(stations[number + 1] - stations[number - 1]), 1) % 360,
            width=round(width + rng.uniform(-0.1, 0.1), 2),
            height=round(height, 2),
        )
        for number in range(1, count + 1)
    ]


def _on_vein(geology: Geology, along: Floats, elevation: float) -> Floats:
    """Points at these distances along strike, on the vein's course with its short bends and its fault smoothed out."""
    nearby = along[:, None] + np.linspace(-STEERING_LENGTH, STEERING_LENGTH, 9)
    points = np.outer(nearby, geology.along_strike)
    points[:, 2] = elevation
    for _ in range(8):
        points -= np.outer(geology.structure_at(points.T).from_vein, geology.dip_direction)
    return points.reshape(*nearby.shape, 3).mean(axis=1)


def _azimuth(direction: Floats) -> float:
    return math.degrees(math.atan2(direction[0], direction[1])) % 360
