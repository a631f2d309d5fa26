"""A pile of blasted rock left against the face."""

import numpy as np

from ..arrays import ramp
from ..blocks import Block
from ..classes import ObjectClass
from ..noise import blur
from ..scene import Scene, bounds
from ..textures import CLAY, QUARTZ, VOLCANIC_GREY

CHANCE = 0.45
FRAGMENTS = 1000
RUN = 1.2  # metres out from the face for each metre of height: the angle of repose
ROCKS = np.array([VOLCANIC_GREY, (0.23, 0.22, 0.2), CLAY, QUARTZ], np.float32)
ROCK_SHARES = (0.5, 0.38, 0.1, 0.02)
FINES = (0.075, 0.07, 0.06)


def draw_muck(scene: Scene, rng: np.random.Generator) -> None:
    if rng.random() > CHANCE:
        return
    middle, half_width, height = (
        rng.choice([-1, 1]) * rng.uniform(0.6, 1.7),
        rng.uniform(0.8, 1.45),
        rng.uniform(0.45, 0.8),
    )
    # Fragments are scattered over half a cone, and the largest roll to its foot.
    down, around = np.sqrt(rng.random(FRAGMENTS)), rng.uniform(0, np.pi, FRAGMENTS)
    centres = np.column_stack(
        [
            np.clip(middle + half_width * down * np.cos(around), -scene.face.width / 2, scene.face.width / 2),
            height * (1 - down**1.4) - scene.face.height / 2,
            -0.1 - RUN * height * down * np.sin(around),
        ]
    )
    radii = 0.035 + (rng.exponential(0.038, FRAGMENTS) * (0.6 + 0.6 * down)).clip(max=0.25)
    colours = ROCKS[rng.choice(len(ROCKS), FRAGMENTS, p=ROCK_SHARES)] * rng.uniform(0.85, 1.5, (FRAGMENTS, 1))
    shapes = [Block.broken(rng, disorder=1.0) for _ in range(40)]

    pixels = scene.camera.project(centres, scene.size).astype(int)
    depths = (centres - scene.camera.position) @ scene.camera.axes[2]
    nearest = np.full(scene.relief.shape, np.inf, np.float32)
    owner = np.zeros(scene.relief.shape, np.int16)
    for index, ((column, row), depth) in enumerate(zip(pixels.tolist(), depths.tolist(), strict=True)):
        pixel = depth / scene.camera.focal_length(scene.size)
        surface = depth - shapes[index % len(shapes)].top(float(radii[index]) / pixel) * pixel
        top, left = row - len(surface) // 2, column - len(surface) // 2
        window = np.s_[max(top, 0) : max(top + len(surface), 0), max(left, 0) : max(left + len(surface), 0)]
        rows, columns = nearest[window].shape
        surface = surface[max(-top, 0) :, max(-left, 0) :][:rows, :columns]
        owner[window][surface < nearest[window]] = index
        np.minimum(nearest[window], surface, out=nearest[window])

    pile = np.isfinite(nearest)
    if extent := bounds(pile):
        window, pile = extent, pile[extent]
        grime = scene.grime[window]
        # Fines and shadow fill the gaps between the fragments.
        gaps = ramp(blur(pile.astype(np.float32), 0.05 / scene.pixel), 0.2, 0.7)
        scene.cover(window, gaps, FINES, gloss=0.05)
        scene.cover(
            window, pile.astype(np.float32), colours[owner[window]] * np.exp(0.2 * grime)[..., None], gloss=0.02
        )
        scene.relief[window][pile] = (scene.depth[window] - nearest[window] + 0.005 * grime)[pile]
        scene.claim(ObjectClass.FRAGMENTED_MATERIAL, window, np.maximum(gaps * 0.2, pile))
