"""Where a face lies. All is float64 and in metres: float32 has steps of a metre at a northing of millions.

There are three spaces. Pixels run right and down from the photo's corner. Face metres run right and up from the
frame's origin, in the plane of the face. The mine grid is easting, northing and elevation.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Frame:
    """`right` and `up` are as somebody who looks at the face has them, and `normal` points away into the rock.

    Each method takes points with their coordinates on the last axis.
    """

    origin: Vector
    right: Vector
    up: Vector
    normal: Vector
    # Rows of the matrix that takes (x, y, 1) in pixels to (right, up, 1) in face metres, times a positive number.
    homography: tuple[Vector, Vector, Vector]

    @classmethod
    def looking(cls, origin: ArrayLike, azimuth: float, tilt: float, homography: ArrayLike) -> Frame:
        """The face at `origin` that is square to a line of this azimuth and plunge."""
        right, up, normal = map(vector, axes_of(azimuth, tilt))
        first, second, third = map(vector, np.asarray(homography))
        return cls(vector(origin), right, up, normal, (first, second, third))

    @classmethod
    def from_json(cls, value: dict[str, Any]) -> Frame:
        origin, right, up, normal = (tuple(value[name]) for name in ("origin", "right", "up", "normal"))
        first, second, third = map(tuple, value["homography"])
        return cls(origin, right, up, normal, (first, second, third))

    @property
    def azimuth(self) -> float:
        """Degrees clockwise from grid north, looking at the face."""
        return round(math.degrees(math.atan2(-self.right[1], self.right[0])), 9) % 360

    @property
    def tilt(self) -> float:
        """The plunge of the normal in degrees, positive up: 0 for a vertical face."""
        return math.degrees(math.atan2(self.normal[2], self.up[2]))

    def pixels_to_face(self, pixels: ArrayLike) -> np.ndarray:
        return projected(np.array(self.homography), pixels)

    def face_to_pixels(self, points: ArrayLike) -> np.ndarray:
        return projected(np.linalg.inv(self.homography), points)

    def face_to_grid(self, points: ArrayLike) -> np.ndarray:
        return np.asarray(points, np.float64) @ np.array([self.right, self.up]) + self.origin

    def grid_to_face(self, points: ArrayLike) -> np.ndarray:
        """A point off the plane falls onto it along the normal."""
        return (np.asarray(points, np.float64) - self.origin) @ np.array([self.right, self.up]).T

    def pixels_to_grid(self, pixels: ArrayLike) -> np.ndarray:
        return self.face_to_grid(self.pixels_to_face(pixels))

    def grid_to_pixels(self, points: ArrayLike) -> np.ndarray:
        return self.face_to_pixels(self.grid_to_face(points))

    def shape_to_face[Shape: shapely.Geometry](self, shape: Shape) -> Shape:
        """A homography keeps lines straight, so moving the vertices is exact."""
        return shapely.transform(shape, self.pixels_to_face)


def axes_of(azimuth: float, plunge: float) -> np.ndarray:
    """Rows right, up and forward, for somebody who looks along this azimuth and plunge."""
    sin, cos = math.sin(math.radians(azimuth)), math.cos(math.radians(azimuth))
    rise, run = math.sin(math.radians(plunge)), math.cos(math.radians(plunge))
    return np.array([[cos, -sin, 0], [-sin * rise, -cos * rise, run], [sin * run, cos * run, rise]])


def projected(homography: np.ndarray, points: ArrayLike) -> np.ndarray:
    lifted = np.asarray(points, np.float64) @ homography[:, :2].T + homography[:, 2]
    return lifted[..., :2] / lifted[..., 2:]


def vector(values: ArrayLike) -> Vector:
    x, y, z = np.asarray(values, np.float64).tolist()
    return x, y, z
