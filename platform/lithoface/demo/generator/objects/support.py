"""Rock bolts with their plates, and steel straps."""

import math

import numpy as np

from ..arrays import Floats, ramp
from ..classes import ObjectClass
from ..scene import Patch, Scene

CHANCE = 0.8
STRAP_CHANCE = 0.3
PLATE_HALF_WIDTH = 0.1
STRAP_HALF_WIDTH = 0.11
STEEL = np.array([0.36, 0.38, 0.41], np.float32)
RUSTED = np.array([0.24, 0.11, 0.055], np.float32)
HOLE = (0.015, 0.015, 0.015)


def draw_support(scene: Scene, rng: np.random.Generator) -> None:
    if rng.random() > CHANCE:
        return
    # A ring of bolts pins the edge of the face, from one shoulder over to the other.
    angles = np.linspace(-0.15, math.pi + 0.15, rng.integers(4, 8)) + rng.normal(0, 0.08)
    strapped = rng.integers(len(angles)) if rng.random() < STRAP_CHANCE else None
    rustiness = rng.uniform(0, 0.8)
    for index, angle in enumerate(angles.tolist()):
        inset = rng.uniform(0.36, 0.45)
        centre = (inset * scene.face.width * math.cos(angle), inset * scene.face.height * math.sin(angle))
        colour = STEEL + (RUSTED - STEEL) * np.float32(np.clip(rustiness + rng.normal(0, 0.2), 0, 1))
        if index == strapped:
            _strap(scene, centre, angle + math.pi / 2, rng.uniform(0.5, 0.7), colour)
        else:
            _plate(scene, centre, rng.uniform(0, math.pi), colour, tilt=rng.normal(0, 0.2))


def _plate(scene: Scene, centre: tuple[float, float], angle: float, colour: Floats, tilt: float) -> None:
    if patch := scene.patch(centre, (PLATE_HALF_WIDTH, PLATE_HALF_WIDTH), angle):
        outline = np.maximum(np.abs(patch.x), np.abs(patch.y)) - PLATE_HALF_WIDTH
        radius = np.hypot(patch.x, patch.y)
        _fix(scene, patch, outline, 0.025 * ramp(radius, 0.07, 0.03) + tilt * patch.x, colour)
        scene.cover(patch.window, scene.inside(radius - 0.02), HOLE, gloss=0)


def _strap(scene: Scene, centre: tuple[float, float], angle: float, half_length: float, colour: Floats) -> None:
    if patch := scene.patch(centre, (half_length, STRAP_HALF_WIDTH), angle):
        outline = np.maximum(np.abs(patch.x) - half_length, np.abs(patch.y) - STRAP_HALF_WIDTH)
        ribs = 0.015 * ramp(np.abs(np.abs(patch.y) - 0.065), 0.025, 0)
        _fix(scene, patch, outline, ribs - 0.05 * patch.x**2, colour)
        holes = np.hypot(np.abs(np.abs(patch.x) - half_length / 2) - half_length / 3, patch.y)
        scene.cover(patch.window, scene.inside(holes - 0.022), HOLE, gloss=0)


def _fix(scene: Scene, patch: Patch, outline: Floats, shape: Floats, colour: Floats) -> None:
    """Seat pressed steel on the high points of the rock."""
    opacity = scene.inside(outline)
    if not opacity.any():
        return
    relief = scene.relief[patch.window]
    relief += (float(np.percentile(relief[opacity > 0], 90)) + 0.02 + shape - relief) * opacity
    # A little of the rock's pattern shows as grime.
    scene.cover(patch.window, 0.85 * opacity, colour, gloss=0.35)
    scene.claim(ObjectClass.SUPPORT, patch.window, opacity)
