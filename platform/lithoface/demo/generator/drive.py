"""The shape of the opening, as the camera sees it: a flat face at the end of an arched, overbroken drive."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from .arrays import Floats, Mask
from .camera import Camera, Size
from .layout import FaceSpec
from .noise import smooth_noise

ARCH_RISE = 1.5  # from the shoulders to the crown, in metres
ARCH_SEGMENTS = 9
OVERBREAK = 0.018  # as a share of the distance from the camera to the wall


@dataclass(frozen=True)
class View:
    """What each pixel looks at, before relief and objects."""

    depth: Floats
    points: Floats  # 3 x height x width, in the face frame
    on_face: Mask
    on_floor: Mask


class Drive:
    def __init__(self, face: FaceSpec, camera: Camera, rng: np.random.Generator) -> None:
        self._face, self._camera = face, camera
        self._sides = []
        for angle in np.linspace(0, math.pi, ARCH_SEGMENTS + 2) + rng.normal(0, 0.04, ARCH_SEGMENTS + 2):
            cos, sin = math.cos(angle), math.sin(angle)
            reach = math.hypot(cos * face.width / 2, sin * ARCH_RISE) + sin * (face.height / 2 - ARCH_RISE)
            self._sides.append(((cos, sin, 0.0), reach + rng.uniform(-0.03, 0.08)))
        self._overbreak = sum(smooth_noise(rng, (cells, cells), (128, 128)) * 7 / cells for cells in (9, 21, 44))

    def view(self, size: Size) -> View:
        # The opening is convex, so a ray meets whichever of its planes is nearest: that of greatest inverse depth.
        slopes = self._camera.pixel_slopes(size)
        overbreak = 1 + OVERBREAK * cv2.resize(np.asarray(self._overbreak), size, interpolation=cv2.INTER_CUBIC)
        face = self._inverse_depth((0, 0, 1), 0, *slopes)
        # Loose rock makes the toe of the face more uneven than its walls.
        floor = self._inverse_depth((0, -1, 0), self._face.height / 2, *slopes) * (2 * overbreak - 1)
        walls = np.zeros_like(face)
        for normal, reach in self._sides:
            np.maximum(walls, self._inverse_depth(normal, reach, *slopes), out=walls)
        nearest = np.maximum(np.maximum(face, floor), walls * overbreak)
        depth = 1 / nearest
        return View(depth, self._camera.unproject(*slopes, depth), on_face=nearest == face, on_floor=nearest == floor)

    def _inverse_depth(self, normal: tuple[float, float, float], reach: float, right: Floats, up: Floats) -> Floats:
        a, b, c = (self._camera.axes @ normal / (reach - self._camera.position @ normal)).tolist()
        return right * a + (up * b + c)


def unfold(view: View) -> tuple[Floats, Floats]:
    """Metres right and up on a flat sheet: the face, with the walls, back and floor folded out round it."""
    x, y, z = view.points
    stretch = 1 - z / np.maximum(cv2.magnitude(x, y), 1e-3)
    return x * stretch, y * stretch
