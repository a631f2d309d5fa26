"""Water that throws the light back: a seep glaring on the rock, and a puddle at the toe of the face."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..arrays import Floats, blend, ramp
from ..classes import ObjectClass
from ..noise import blur, smooth_noise
from ..scene import Scene, Window, bounds

GLARE_CHANCE = 0.4
PUDDLE_CHANCE = 0.55
SMALLEST_PUDDLE = 0.003  # as a share of the photo
GLINT = (2.0, 2.05, 2.1)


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
    sheen: Floats

    def shine(self, scene: Scene, radiance: Floats) -> None:
        """Mirror the face about its toe, and add the sheen of the lamps."""
        toe = (~scene.view.on_floor).sum(axis=0, dtype=np.float32)[None, :]
        toe = blur(toe, 0.3 / scene.pixel)[:, self.window[1]]
        rows, columns = np.indices(self.water.shape, np.float32)
        rows += self.window[0].start
        columns += self.window[1].start + self.ripples * (0.012 / scene.pixel)
        mirrored = cv2.remap(radiance, columns, 2 * toe - rows - 0.8 / scene.pixel, cv2.INTER_LINEAR)
        reflection = 0.45 * blur(mirrored, 0.012 / scene.pixel) + 0.035
        blend(reflection, GLINT, 0.45 * (self.sheen * ramp(self.ripples, -1.2, 1.8)) ** 2)
        blend(radiance[self.window], reflection, self.water)


def draw_glare(scene: Scene, rng: np.random.Generator) -> Glare | None:
    if rng.random() > GLARE_CHANCE:
        return None
    half_width, half_height = rng.uniform(0.22, 0.42), rng.uniform(0.35, 0.7)
    runs = smooth_noise(rng, (90, 14), scene.size)
    patch = scene.patch((rng.uniform(-1.5, 1.5), rng.uniform(-0.4, 0.8)), (half_width * 2, half_height * 2))
    if patch is None:
        return None
    distance = np.hypot(patch.x / half_width, patch.y / half_height) + 0.14 * runs[patch.window]
    scene.colour[patch.window] *= 1 - 0.55 * ramp(distance, 1.5, 1.0)[..., None]
    # The film glints on each grain that faces the lamp, and so most of all on facets that lean towards it.
    leaning = np.gradient(blur(scene.relief[patch.window], 0.008 / scene.pixel), scene.pixel, axis=0)
    sparkle = scene.grime[patch.window] - blur(scene.grime[patch.window], max(0.012 / scene.pixel, 0.7))
    film = ramp(distance, 1.1, 0.5)
    sheen = film * ramp(np.abs(leaning - 0.15), 1.1, 0.1)
    glints = 0.17 * sheen**2 + film * ramp(sparkle + sheen, 0.3, 2.0) ** 2
    scene.claim(ObjectClass.WATER_REFLECTION, patch.window, film**3)
    return Glare(patch.window, glints)


def draw_puddle(scene: Scene, rng: np.random.Generator) -> Puddle | None:
    if rng.random() > PUDDLE_CHANCE:
        return None
    centre, half_width = rng.uniform(-1.4, 1.4), rng.uniform(0.7, 1.3)
    shore, ripples = smooth_noise(rng, (24, 50), scene.size), smooth_noise(rng, (70, 380), scene.size)
    x, _, z = scene.view.points
    distance = np.hypot((x - centre) / half_width, (z + 0.75) / 0.65) + 0.2 * shore
    water = ramp(distance + 0.06 * scene.grime, 1.0, 0.85) * ramp(z, -0.05, -0.2) * scene.view.on_floor
    window = bounds(water > 0)
    buried = (water * scene.shows(ObjectClass.FRAGMENTED_MATERIAL)).any()
    if window is None or buried or water.mean() < SMALLEST_PUDDLE:
        return None
    scene.claim(ObjectClass.WATER_REFLECTION, window, water[window])
    return Puddle(window, water[window], ripples[window], ramp(distance[window], 1.5, -0.2))
