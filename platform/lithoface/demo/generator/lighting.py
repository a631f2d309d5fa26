"""A cap lamp's beam from above the camera, a machine's floodlight from one side, and any lamp in view."""

from dataclasses import dataclass

import cv2
import numpy as np

from .arrays import Colour, Floats, ramp
from .noise import blur, smooth_noise
from .scene import Scene

COOL_LED = np.array([0.84, 1.0, 1.2])
HALOGEN = np.array([1.3, 0.97, 0.6])
SHININESS = 40
BOUNCE = 0.115  # light that the walls throw back, as a share of the light on the face


@dataclass(frozen=True)
class Light:
    position: tuple[float, float, float]  # metres right of the camera, above it and ahead of it
    colour: Colour


def light_colour(warmth: float, power: float) -> Colour:
    red, green, blue = ((COOL_LED + (HALOGEN - COOL_LED) * warmth) * power).tolist()
    return red, green, blue


def illuminate(scene: Scene, lamps: list[Light], rng: np.random.Generator) -> Floats:
    """The linear RGB radiance of the scene."""
    surface = _Surface(scene)
    distance = -float(scene.camera.position[2])
    side = float(rng.choice([-1, 1]))

    cap = Light((rng.uniform(-0.3, 0.3), 1.3, 0.8), light_colour(rng.uniform(0, 0.7), 0.65 * distance**2))
    cap_reach = _beam(scene, rng) * surface.unshadowed(0.9, axis=0)
    flood_power = distance**2 * rng.uniform(0.3, 0.6)
    flood = Light((side * 2.6, rng.uniform(0.3, 1.8), 1.9), light_colour(rng.uniform(0.15, 1), flood_power))
    flood_reach = np.exp(0.3 * smooth_noise(rng, (4, 3), scene.size)) * _beam(scene, rng, spread=1.35)
    flood_reach *= surface.unshadowed(side * 2.2, axis=1)

    sources: list[tuple[Light, Floats | float]] = [(cap, cap_reach), (flood, flood_reach)]
    sources += [(lamp, 1.0) for lamp in lamps]
    hollows = ramp(scene.relief - blur(scene.relief, 0.05 / scene.pixel), -0.06, 0.01)
    bounce = BOUNCE * hollows
    diffuse, glints = [bounce.copy() for _ in range(3)], [np.zeros_like(bounce) for _ in range(3)]
    for light, reach in sources:
        matt, shine = surface.reflect(light)
        matt *= reach * (0.55 + 0.45 * hollows)
        shine *= matt * scene.gloss
        for channel, power in enumerate(light.colour):
            cv2.scaleAdd(matt, power, diffuse[channel], diffuse[channel])
            cv2.scaleAdd(shine, power, glints[channel], glints[channel])
    return scene.colour * cv2.merge(diffuse) + cv2.merge(glints)


def _beam(scene: Scene, rng: np.random.Generator, spread: float = 1.0) -> Floats:
    """A hot spot within a wide spill."""
    right, up = scene.camera.pixel_slopes(scene.size)
    off_axis = np.square(right - rng.uniform(-0.2, 0.2)) + np.square(up - rng.uniform(-0.12, 0.15))
    off_axis /= (spread * rng.uniform(0.38, 0.52)) ** 2
    return 0.07 + 0.75 * np.exp(-off_axis) + rng.uniform(0.1, 0.45) * np.exp(-6 * off_axis)


class _Surface:
    """The lit surface, relief included, in the camera's frame."""

    def __init__(self, scene: Scene) -> None:
        self._focal_length = scene.camera.focal_length(scene.size)
        self._softness = 0.008 / scene.pixel
        right, up = scene.camera.pixel_slopes(scene.size)
        # The blur keeps the edges of blocks from catching the light in steps of one pixel.
        depth = scene.depth - blur(scene.relief, 0.55)
        self._points = (right * depth, up * depth, depth)
        gain = self._focal_length / 2 / depth
        x = cv2.Sobel(depth, cv2.CV_32F, 1, 0, ksize=1) * gain
        y = cv2.Sobel(depth, cv2.CV_32F, 0, 1, ksize=1, scale=-1) * gain
        normal = (x, y, -1 - right * x - up * y)
        length = np.sqrt(_dot(normal, normal))
        self._normal = tuple(component / length for component in normal)
        length = np.sqrt(_dot(self._points, self._points))
        self._to_camera = tuple(-component / length for component in self._points)
        self._facing_camera = _dot(self._normal, self._to_camera)

    def reflect(self, light: Light) -> tuple[Floats, Floats]:
        """The light that falls on each pixel, and the share of it that a wet surface would mirror to the camera."""
        to_light = tuple(source - point for source, point in zip(light.position, self._points, strict=True))
        squared = _dot(to_light, to_light)
        distance = np.sqrt(squared)
        facing = _dot(self._normal, to_light) / distance
        mirrored = 2 * facing * self._facing_camera - _dot(to_light, self._to_camera) / distance
        return np.maximum(facing, 0) / (squared + 0.5), np.exp(SHININESS * (mirrored - 1).clip(-0.5, 0))

    def unshadowed(self, offset: float, axis: int) -> Floats:
        """Shadows from a light beside the camera (axis 1) or above it (axis 0).

        Such a light sees each row or column of the photo as one of its own, shifted by disparity. A pixel is in shadow
        where one nearer to the light has already taken its place, which a running maximum finds without tracing rays.
        """
        depth = self._points[2] if axis else self._points[2].T
        order = np.s_[:, ::-1] if axis and offset > 0 else np.s_[:, :]
        place = np.arange(depth.shape[1], dtype=np.float32) + abs(offset) * self._focal_length / depth[order]
        lit = ramp(np.maximum.accumulate(place, axis=1) - place, self._softness, 0)[order]
        return blur(np.ascontiguousarray(lit if axis else lit.T), self._softness)


def _dot(first: tuple[Floats, ...], second: tuple[Floats, ...]) -> Floats:
    total = first[0] * second[0]
    total += first[1] * second[1]
    total += first[2] * second[2]
    return total
