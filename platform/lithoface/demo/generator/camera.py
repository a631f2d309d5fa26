"""A hand-held pinhole camera. The face frame has its origin at the face's centre: x right, y up, z into the rock."""

import math
from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .layout import FaceSpec

Size = tuple[int, int]  # width, height


@dataclass(frozen=True)
class Camera:
    position: Floats  # in the face frame
    axes: Floats  # rows: the photo's right, its up, and the line of sight
    field: float  # what the width of a 4:3 photo spans, a metre from the lens

    @classmethod
    def aimed_at(cls, face: FaceSpec, rng: np.random.Generator) -> Camera:
        position = np.array([rng.uniform(-0.6, 0.6), rng.uniform(1.4, 1.7) - face.height / 2, -rng.uniform(4.4, 5.6)])
        sight = np.array([rng.uniform(-0.25, 0.25), rng.uniform(-0.25, 0.05), 0]) - position
        distance = float(np.linalg.norm(sight))
        sight /= distance
        right = np.cross([math.radians(rng.uniform(-3, 3)), 1, 0], sight)
        right /= np.linalg.norm(right)
        span = face.width * rng.uniform(1.32, 1.5)
        return cls(position, np.array([right, np.cross(sight, right), sight]), span / distance)

    def focal_length(self, size: Size) -> float:
        """In pixels. The face fits whatever the photo's shape."""
        return min(size[0], size[1] * 4 / 3) / self.field

    def slopes(self, x: Floats, y: Floats, size: Size) -> tuple[Floats, Floats]:
        """How far right and up the rays through these pixel coordinates go for each metre of depth."""
        focal_length = self.focal_length(size)
        return (x - size[0] / 2) / focal_length, (size[1] / 2 - y) / focal_length

    def pixel_slopes(self, size: Size) -> tuple[Floats, Floats]:
        """`slopes` at every pixel centre, as a row and a column that broadcast."""
        x, y = (np.arange(length, dtype=np.float32) + 0.5 for length in size)
        return self.slopes(x[None, :], y[:, None], size)

    def unproject(self, right: Floats, up: Floats, depth: Floats) -> Floats:
        """Face-frame points at these depths along these slopes, with x, y and z on the first axis."""
        return np.stack(
            [
                (right * a + (up * b + c)) * depth + start
                for (a, b, c), start in zip(self.axes.T.tolist(), self.position.tolist(), strict=True)
            ]
        )

    def project(self, points: Floats, size: Size) -> Floats:
        """Pixel coordinates of face-frame points, which have x, y and z on the last axis."""
        seen = (points - self.position) @ self.axes.T
        return seen[..., :2] / seen[..., 2:] * [1, -1] * self.focal_length(size) + np.array(size) / 2
