"""Rock bolts with their plates, and steel straps."""

import math

import numpy as np

from ..arrays import Floats, ramp
from ..classes import ObjectClass
from ..scene import Patch, Scene

CHANCE = 0.8
STRAP_CHANCE = 0.3
PLATE_HALF_WIDTH = 0.095
STRAP_HALF_WIDTH = 0.11
STEEL = np.array([0.21, 0.23, 0.25], np.float32)
RUSTED = np.array([0.125, 0.065, 0.036], np.float32)
HOLE = (0.015, 0.015, 0.015)


def draw_support(scene: Scene, rng: np.random.Generator) -> None:
    if rng.random() > CHANCE:
        return
    # A ring of bolts pins the edge of the face, from one shoulder over to the other.
    angles = np.linspace(-0.15, math.pi + 0.15, rng.integers(4, 8)) + rng.normal(0, 0.08)
    strapped = rng.integers(len(angles)) if rng.random() < STRAP_CHANCE else None
    rustiness = rng.uniform(-0.3, 0.9)
    for index, angle in enumerate(angles.tolist()):
        inset = rng.uniform(0.38, 0.47)
        centre = (inset * scene.face.width * math.cos(angle), inset * scene.face.height * math.sin(angle))
        rust = rustiness + rng.normal(0, 0.25)
        if index == strapped:
            _strap(scene, centre, angle + math.pi / 2, rng.uniform(0.5, 0.7), rust)
        else:
            _plate(scene, centre, rng.uniform(0, math.pi), rust, tilt=rng.normal(0, 0.2))


def _plate(scene: Scene, centre: tuple[float, float], angle: float, rust: float, tilt: float) -> None:
    if patch := scene.patch(centre, (PLATE_HALF_WIDTH, PLATE_HALF_WIDTH), angle):
        outline = np.maximum(np.abs(patch.x), np.abs(patch.y)) - PLATE_HALF_WIDTH
        radius = np.hypot(patch.x, patch.y)
        _fix(scene, patch, outline, 0.035 * ramp(radius, 0.072, 0.025) + tilt * patch.x, rust)
        scene.cover(patch.window, scene.inside(radius - 0.02), HOLE, gloss=0)


def _strap(scene: Scene, centre: tuple[float, float], angle: float, half_length: float, rust: float) -> None:
    if patch := scene.patch(centre, (half_length, STRAP_HALF_WIDTH), angle):
        outline = np.maximum(np.abs(patch.x) - half_length, np.abs(patch.y) - STRAP_HALF_WIDTH)
        ribs = 0.025 * ramp(np.abs(np.abs(patch.y) - 0.06), 0.035, 0)
        _fix(scene, patch, outline, ribs + 0.025 * np.cos(6 * patch.x), rust)
        holes = np.hypot(np.abs(np.abs(patch.x) - half_length / 2) - half_length / 3, patch.y)
        scene.cover(patch.window, scene.inside(holes - 0.022), HOLE, gloss=0)


def _fix(scene: Scene, patch: Patch, outline: Floats, shape: Floats, rust: float) -> None:
    """Seat pressed steel on the high points of the rock."""
    opacity = scene.inside(outline)
    if not opacity.any():
        return
    relief = scene.relief[patch.window]
    relief += (float(np.percentile(relief[opacity > 0], 90)) + 0.02 + shape - relief) * opacity
    grime = scene.grime[patch.window]
    colour = STEEL + (RUSTED - STEEL) * ramp(rust + 0.3 * grime, 0.2, 0.8)[..., None]
    # Little light gets in behind the rim.
    scene.colour[patch.window] *= 1 - 0.55 * ramp(outline, 0.025, 0)[..., None]
    scene.cover(patch.window, opacity, colour * np.exp(0.15 * grime)[..., None], gloss=0.15)
    scene.claim(ObjectClass.SUPPORT, patch.window, opacity)
