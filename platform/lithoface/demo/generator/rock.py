"""The rock itself: each domain's texture, the blast's relief, fractures, stains and the floor."""

import math

import cv2
import numpy as np

from .arrays import Floats, blend, ramp
from .classes import ALTERED, ANDESITE, BRECCIA, TUFF, VEIN
from .geology import Structure
from .noise import blur, smooth_noise
from .scene import Scene, bounds
from .textures import RUST

# How boldly each domain breaks into blocks.
BLOCKINESS = {ANDESITE: 1.0, TUFF: 0.75, ALTERED: 0.65, BRECCIA: 0.7, VEIN: 0.8}
DUST = (0.21, 0.2, 0.18)
MUD = (0.13, 0.115, 0.095)
GOUGE = (0.05, 0.042, 0.035)
GOUGE_WIDTH = 0.05


def draw_rock(scene: Scene, structure: Structure, rng: np.random.Generator) -> None:
    # Each face samples the cloud tile twice, at unrelated scales, so that no repeat shows.
    dust, stain, damp, shade = cv2.split(scene.lay(scene.textures.clouds, rng, scale=rng.uniform(3, 4)))
    grain = cv2.split(scene.lay(scene.textures.clouds, rng, scale=rng.uniform(0.9, 1.2)))
    slabs, slab_tone, chips, chip_tone = _blast(scene, rng, grain)
    _lay_domains(scene, structure, slabs + chips, rng)

    blockiness = np.zeros(256, np.float32)
    for domain, boldness in BLOCKINESS.items():
        blockiness[domain.class_id] = boldness
    scene.relief += slabs + chips * blur(blockiness[structure.domain], 0.02 / scene.pixel) + 0.002 * grain[2]

    # Dust and iron stain coat whole joint planes, so they follow the blocks.
    blend(scene.colour, DUST, ramp(dust + 0.5 * slab_tone, 0, 2.5) * rng.uniform(0.25, 0.6))
    blend(scene.colour, RUST, ramp(stain - 0.6 * slab_tone + 0.4 * grain[3], 1.0, 3.2) * rng.uniform(0.2, 0.6))
    wet = ramp(damp * 0.6 + _runs(scene, rng) + rng.uniform(-1.3, 0), 0.1, 0.8)
    scene.gloss += 0.06 + 0.4 * wet
    tone = np.exp(0.1 * shade + 0.07 * slab_tone + 0.06 * chip_tone - 0.45 * wet)
    tone *= 1 - _fractures(scene, rng, grain)
    scene.colour *= tone[..., None]

    _fault(scene, structure.from_fault, grain[0])
    _floor(scene, rng)


def _blast(scene: Scene, rng: np.random.Generator, grain: tuple[Floats, ...]) -> tuple[Floats, Floats, Floats, Floats]:
    """Height and tone of the large blocks, then of the small."""
    joints = rng.uniform(0, math.tau)
    warp = (0.005 * grain[0], 0.005 * grain[1])
    slabs, slab_tone = cv2.split(scene.lay(scene.textures.slabs, rng, rng.uniform(1.0, 1.3), joints, warp))
    chips, chip_tone = cv2.split(scene.lay(scene.textures.chips, rng, rng.uniform(0.9, 1.2), joints, warp))
    # Some slabs part along a clean joint; the others shatter.
    return slabs * 0.9, slab_tone, chips * (0.25 + 0.6 * ramp(slab_tone, 1.0, -0.6)), chip_tone


def _lay_domains(scene: Scene, structure: Structure, relief: Floats, rng: np.random.Generator) -> None:
    # Beds and vein bands follow the 3D structure, and step a little where the surface does.
    layering = {TUFF: (scene.x, structure.bedding + 0.25 * relief), VEIN: (scene.y, structure.from_vein)}
    for domain in BLOCKINESS:
        scale, shift_x, shift_y = rng.uniform(0.85, 1.15), rng.uniform(0, 3), rng.uniform(0, 3)
        here = structure.domain == domain.class_id
        if window := bounds(here):
            x, y = layering.get(domain, (scene.x, scene.y))
            tile = scene.textures.domains[domain.class_id]
            texture = tile.sample(x[window] * scale + shift_x, y[window] * scale + shift_y, scene.pixel)
            np.copyto(scene.colour[window], texture[..., :3], where=here[window][..., None])
            np.copyto(scene.relief[window], texture[..., 3], where=here[window])


def _runs(scene: Scene, rng: np.random.Generator) -> Floats:
    """Streaks left by water running down."""
    return 0.6 * smooth_noise(rng, (22, 3), scene.size) + 0.25 * smooth_noise(rng, (110, 7), scene.size)


def _fractures(scene: Scene, rng: np.random.Generator, grain: tuple[Floats, ...]) -> Floats:
    """Cut two sets of long open joints, and return how much they darken each pixel."""
    darkness = np.zeros_like(scene.relief)
    sets = rng.uniform(0, math.pi) + np.array([0, rng.uniform(1.0, 1.9)])
    for _ in range(rng.integers(9, 17)):
        length, opening = rng.uniform(0.4, 1.6), rng.uniform(0.004, 0.012)
        centre, angle = (rng.uniform(-3, 3), rng.uniform(-2, 2.5)), rng.choice(sets) + rng.normal(0, 0.1)
        if patch := scene.patch(centre, (length, 0.15), angle):
            across = patch.y + 0.12 * scene.relief[patch.window] + 0.006 * grain[0][patch.window]
            taper = ramp(np.abs(patch.x), length, length / 2) * ramp(grain[1][patch.window], -1.6, 0.4)
            crack = scene.stroke(across, opening) * taper
            np.maximum(darkness[patch.window], 0.85 * crack, out=darkness[patch.window])
            scene.relief[patch.window] += 0.02 * taper * ramp(across, 0.15, 0) * scene.inside(-across)
    return darkness


def _fault(scene: Scene, from_fault: Floats, grain: Floats) -> None:
    """A recessed seam of gouge, with a rusty margin."""
    if window := bounds(np.abs(from_fault) < 4 * GOUGE_WIDTH):
        distance = np.abs(from_fault[window] + 0.008 * grain[window])
        gouge = ramp(distance, GOUGE_WIDTH * 0.7, GOUGE_WIDTH * 0.2)
        blend(scene.colour[window], RUST, 0.35 * ramp(distance, 3 * GOUGE_WIDTH, 0))
        blend(scene.colour[window], GOUGE, 0.75 * gouge)
        scene.relief[window] -= 0.03 * gouge


def _floor(scene: Scene, rng: np.random.Generator) -> None:
    height, tone = cv2.split(scene.lay(scene.textures.gravel, rng, scale=1.6))
    if window := bounds(scene.view.on_floor):
        floor = blur(scene.view.on_floor[window].astype(np.float32), 0.01 / scene.pixel)
        scene.cover(window, floor, np.exp(0.25 * tone[window])[..., None] * MUD, gloss=0.15)
        scene.relief[window] += (2.5 * height[window] - scene.relief[window] * 0.8) * floor
