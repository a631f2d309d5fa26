"""Weld mesh, brought down from the back over the top of the face."""

import numpy as np

from ..arrays import Floats, ramp
from ..classes import ObjectClass
from ..noise import smooth_noise
from ..scene import Scene

CHANCE = 0.55
APERTURE = 0.1
WIRE = 0.008
GALVANISED = (0.3, 0.31, 0.32)
RUSTED = (0.11, 0.065, 0.042)


def draw_mesh(scene: Scene, rng: np.random.Generator) -> None:
    if rng.random() > CHANCE:
        return
    half_width, half_height = int(rng.integers(18, 40)) * APERTURE, 20 * APERTURE
    centre = (rng.uniform(-0.8, 0.8), scene.face.height / 2 - rng.uniform(0.4, 1.3) + half_height)
    colour = GALVANISED if rng.random() < 0.75 else RUSTED
    sag_x, sag_y = (smooth_noise(rng, (9, 7), scene.size) for _ in range(2))
    patch = scene.patch(centre, (half_width + 0.15, half_height + 0.15), rng.normal(0, 0.04))
    if patch is None:
        return
    x, y = patch.x + 0.015 * sag_x[patch.window], patch.y + 0.025 * sag_y[patch.window]

    def wires(x: Floats, y: Floats) -> Floats:
        sheet = (np.abs(x) < half_width + WIRE) & (np.abs(y) < half_height + WIRE)
        return np.maximum(_parallel_wires(scene, x), _parallel_wires(scene, y)) * sheet

    # The mesh bridges the hollows, so its shadow falls further from it there.
    gap = 0.008 + 0.025 * ramp(scene.relief[patch.window], 0.1, -0.1)
    scene.colour[patch.window] *= 1 - 0.5 * wires(x + gap / 2, y + gap)[..., None]
    opacity = wires(x, y)
    scene.cover(patch.window, opacity, np.exp(0.25 * scene.grime[patch.window])[..., None] * colour, gloss=0.1)
    scene.claim(ObjectClass.MESH, patch.window, opacity)


def _parallel_wires(scene: Scene, position: Floats) -> Floats:
    # Wires thin out where the back recedes and a pixel spans more of the sheet.
    foreshortening = np.maximum(np.hypot(*np.gradient(position)) / scene.pixel, 1)
    return scene.stroke((position - np.rint(position / APERTURE) * APERTURE) / foreshortening, WIRE)
