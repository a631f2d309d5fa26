"""What is left of the last round's holes: half-barrels along the walls and back, and sockets in the face."""

import math

import numpy as np

from .arrays import blend, ramp
from .noise import blur
from .scene import Scene

HOLE_RADIUS = 0.028
PERIMETER_HOLES = 21
CRUSHED_ROCK = (0.33, 0.32, 0.3)


def draw_drill_holes(scene: Scene, rng: np.random.Generator) -> None:
    for angle in np.linspace(-0.6, math.pi + 0.6, PERIMETER_HOLES) + rng.normal(0, 0.025, PERIMETER_HOLES):
        if rng.random() < 0.7:
            _half_barrel(scene, float(angle), length=rng.uniform(0.7, 2.2))
    for _ in range(rng.integers(4, 10)):
        _socket(scene, (rng.uniform(-0.42, 0.42) * scene.face.width, rng.uniform(-0.4, 0.35) * scene.face.height))


def _half_barrel(scene: Scene, angle: float, length: float) -> None:
    # On the unfolded sheet, whatever runs along the drive points away from the face's centre.
    patch = scene.patch((3.5 * math.cos(angle), 3.5 * math.sin(angle)), (1.6, 0.1), angle)
    if patch is None:
        return
    from_face = -scene.view.points[2][patch.window]
    across = patch.y * (1 - from_face / np.maximum(patch.x + 3.5, 1)) / HOLE_RADIUS
    kept = ramp(from_face, 0.02, 0.1) * ramp(from_face, length, length - 0.15) * ~scene.view.on_floor[patch.window]
    groove = ramp(np.abs(across), 1.3, 0.9) * kept
    relief = scene.relief[patch.window]
    # A barrel survives on the high ground, and breaks away with the hollows.
    smooth = blur(relief, 0.06 / scene.pixel)
    groove *= ramp(relief - smooth, -0.035, -0.01)
    relief += (smooth - 0.04 * np.sqrt(np.maximum(1 - across**2, 0)) - relief) * groove * 0.7
    blend(scene.colour[patch.window], CRUSHED_ROCK, 0.3 * groove)
    scene.colour[patch.window] *= (
        1 - (0.6 * groove * ramp(across * math.copysign(1, math.cos(angle)), 0, 0.7))[..., None]
    )


def _socket(scene: Scene, centre: tuple[float, float]) -> None:
    if patch := scene.patch(centre, (0.14, 0.14)):
        distance = np.hypot(patch.x, patch.y)
        crater = ramp(distance, 0.13, 0.02)
        blend(scene.colour[patch.window], CRUSHED_ROCK, 0.5 * crater)
        scene.relief[patch.window] -= 0.04 * crater**2
        scene.cover(patch.window, scene.inside(distance - HOLE_RADIUS * 0.85), (0.012, 0.012, 0.012), gloss=0)
