"""Water that throws the light back: a seep glaring on the rock, and a puddle at the toe of the face."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..arrays import Floats, blend, ramp
from ..classes import ObjectClass
from ..noise import blur, smooth_noise
from ..scene import Scene, Window, bounds

GLARE_CHANCE = 0.4
PUDDLE_CHANCE = 0.45
SMALLEST_PUDDLE = 0.003  # as a share of the photo
GLINT = (1.9, 2.05, 2.2)


@dataclass(frozen=True)
class Glare:
    window: Window
    glints: Floats

    def shine(self, scene: Scene, radiance: Floats) -> None:
        blend(radiance[self.window], GLINT, self.glints * scene.shows(ObjectClass.WATER_REFLECTION)[self.window])


@dataclass(frozen=True)
class Puddle:
    window: Window
    water: Floats
    ripples: Floats

    def shine(self, scene: Scene, radiance: Floats) -> None:
        """Mirror the face about its toe, and add the sheen of the lamps."""
        toe = (~scene.view.on_floor).sum(axis=0, dtype=np.float32)[None, :]
        toe = blur(toe, 0.3 / scene.pixel)[:, self.window[1]]
        rows, columns = np.indices(self.water.shape, np.float32)
        rows += self.window[0].start
        columns += self.window[1].start + self.ripples * (0.02 / scene.pixel)
        mirrored = cv2.remap(radiance, columns, 2 * toe - rows - 0.8 / scene.pixel, cv2.INTER_LINEAR)
        sheen = blur(self.water, 0.06 / scene.pixel) ** 3 * ramp(self.ripples, -1.0, 2.0)
        reflection = 0.6 * blur(mirrored, 0.012 / scene.pixel) + 0.02
        blend(reflection, GLINT, 0.3 * sheen**2)
        blend(radiance[self.window], reflection, self.water * scene.shows(ObjectClass.WATER_REFLECTION)[self.window])


def draw_glare(scene: Scene, rng: np.random.Generator) -> Glare | None:
    if rng.random() > GLARE_CHANCE:
        return None
    half_width, half_height = rng.uniform(0.22, 0.42), rng.uniform(0.35, 0.7)
    runs = smooth_noise(rng, (90, 14), scene.size)
    patch = scene.patch((rng.uniform(-1.5, 1.5), rng.uniform(-0.4, 0.8)), (half_width * 2, half_height * 2))
    if patch is None:
        return None
    distance = np.hypot(patch.x / half_width, patch.y / half_height) + 0.14 * runs[patch.window]
    scene.colour[patch.window] *= 1 - 0.45 * ramp(distance, 1.5, 1.0)[..., None]
    # The film glints on the small ridges of the rock, most of all where it faces the lamp.
    relief = scene.relief[patch.window]
    ridges = relief - blur(relief, max(0.012 / scene.pixel, 0.7))
    film = ramp(distance, 1.1, 0.4)
    glints = film * (0.06 + ramp(ridges / (float(np.abs(ridges).mean()) + 1e-6) + 1.5 * film, 1.2, 3.4) ** 2 * 0.8)
    scene.claim(ObjectClass.WATER_REFLECTION, patch.window, film)
    return Glare(patch.window, glints)


def draw_puddle(scene: Scene, rng: np.random.Generator) -> Puddle | None:
    if rng.random() > PUDDLE_CHANCE:
        return None
    centre, half_width = rng.uniform(-1.4, 1.4), rng.uniform(0.7, 1.3)
    shore, ripples = smooth_noise(rng, (24, 50), scene.size), smooth_noise(rng, (40, 260), scene.size)
    x, _, z = scene.view.points
    distance = np.hypot((x - centre) / half_width, (z + 0.75) / 0.65) + 0.14 * shore
    water = ramp(distance, 1.0, 0.9) * scene.view.on_floor
    window = bounds(water > 0)
    if window is None or water.mean() < SMALLEST_PUDDLE:
        return None
    scene.claim(ObjectClass.WATER_REFLECTION, window, water[window])
    return Puddle(window, water[window], ripples[window])
