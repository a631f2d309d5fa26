"""The rock itself: each domain's texture, the blast's relief, fractures, stains and the floor."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from .arrays import Floats, blend, ramp
from .classes import ALTERED, ANDESITE, BRECCIA, TUFF, VEIN
from .geology import Structure
from .noise import blur, smooth_noise
from .scene import Scene, bounds
from .textures import QUARTZ, RUST

# How boldly each domain breaks into blocks.
BLOCKINESS = {ANDESITE: 1.0, TUFF: 0.6, ALTERED: 0.65, BRECCIA: 0.7, VEIN: 0.8}
BULGE = 0.055  # metres by which a face departs from flat, over a metre or so
DUST = (0.21, 0.2, 0.18)
MUD = (0.2, 0.19, 0.165)
GOUGE = (0.05, 0.042, 0.035)
GOUGE_WIDTH = 0.05
CONTACT_FRAY = 0.008  # metres


def draw_rock(scene: Scene, structure: Structure, rng: np.random.Generator) -> None:
    # The cloud tile is laid at unrelated scales and angles, so that no repeat shows.
    dust, stain, damp, shade = cv2.split(scene.lay(scene.textures.clouds, rng, scale=rng.uniform(3, 4)))
    grain = cv2.split(scene.lay(scene.textures.clouds, rng, scale=rng.uniform(0.9, 1.2)))
    scene.grime = scene.lay(scene.textures.clouds, rng, scale=0.45)[..., 0]
    slabs, slab_tone, chips, chip_tone = _blast(scene, rng, grain)
    _lay_domains(scene, structure, slabs + chips, grain, rng)
    _stringers(scene, structure, stain, grain, rng)

    blockiness = np.zeros(256, np.float32)
    for domain, boldness in BLOCKINESS.items():
        blockiness[domain.class_id] = boldness
    scene.relief += slabs + chips * blur(blockiness[structure.domain], 0.02 / scene.pixel) + 0.004 * grain[2]
    scene.relief += BULGE * smooth_noise(rng, (8, 6), scene.size)

    # Dust and iron stain coat whole joint planes, so they follow the blocks.
    blend(scene.colour, DUST, ramp(dust + 0.5 * slab_tone + 0.4 * chip_tone, -0.3, 2.5) * rng.uniform(0.2, 0.5))
    blend(scene.colour, RUST, ramp(stain - 0.4 * slab_tone + 0.6 * grain[3], 0.6, 3.4) * rng.uniform(0.1, 0.45))
    wet = ramp(damp * 0.6 + _runs(scene, rng) + rng.uniform(-1.3, 0), 0.1, 0.8)
    scene.gloss += 0.02 + 0.3 * wet * ramp(grain[2], -0.5, 1.5)
    tone = np.exp(0.1 * shade + 0.08 * slab_tone + 0.09 * chip_tone + 0.06 * grain[1] - 0.55 * wet)
    # The walls and the back have stood in diesel smoke for longer than the face.
    tone *= 1 - 0.33 * ramp(scene.view.points[2], 0, -0.35)
    tone *= 1 - _fractures(scene, rng, grain)
    scene.colour *= tone[..., None]

    _fault(scene, structure.from_fault + 0.2 * (slabs + chips), grain)
    _floor(scene, dust, rng)


def _blast(scene: Scene, rng: np.random.Generator, grain: Sequence[Floats]) -> tuple[Floats, Floats, Floats, Floats]:
    """Height and tone of the large blocks, then of the small."""
    joints = rng.uniform(0, math.tau)
    warp = (0.005 * grain[0], 0.005 * grain[1])
    slabs, slab_tone = cv2.split(scene.lay(scene.textures.slabs, rng, rng.uniform(1.0, 1.3), joints, warp))
    chips, chip_tone = cv2.split(scene.lay(scene.textures.chips, rng, rng.uniform(0.9, 1.2), joints, warp))
    # Some slabs part along a clean joint; the others shatter.
    return slabs * 0.9, slab_tone, chips * (0.25 + 0.6 * ramp(slab_tone, 1.0, -0.6)), chip_tone


def _lay_domains(
    scene: Scene, structure: Structure, relief: Floats, grain: Sequence[Floats], rng: np.random.Generator
) -> None:
    # A contact is ragged at the scale of grains. The labels keep its smooth course, as a geologist's line would.
    rows, columns = np.indices(relief.shape, np.float32)
    fray = CONTACT_FRAY / scene.pixel
    seen = cv2.remap(
        structure.domain,
        columns + fray * grain[2],
        rows + fray * grain[3],
        cv2.INTER_NEAREST,
        None,
        cv2.BORDER_REPLICATE,
    )
    # Beds and vein bands follow the 3D structure, and step a little where the surface does.
    layering = {TUFF: (scene.x, structure.bedding + 0.25 * relief), VEIN: (scene.y, structure.from_vein)}
    for domain in BLOCKINESS:
        scale, shift_x, shift_y = rng.uniform(0.85, 1.15), rng.uniform(0, 3), rng.uniform(0, 3)
        here = seen == domain.class_id
        if window := bounds(here):
            x, y = layering.get(domain, (scene.x, scene.y))
            tile = scene.textures.domains[domain.class_id]
            texture = tile.sample(x[window] * scale + shift_x, y[window] * scale + shift_y, scene.pixel)
            np.copyto(scene.colour[window], texture[..., :3], where=here[window][..., None])
            np.copyto(scene.relief[window], texture[..., 3], where=here[window])


def _stringers(
    scene: Scene, structure: Structure, clouds: Floats, grain: Sequence[Floats], rng: np.random.Generator
) -> None:
    """Hairlines of quartz that splay from the vein, too thin to map."""
    for _ in range(rng.integers(3, 7)):
        root, splay, length = rng.uniform(-2, 2), rng.normal(0, 0.45), rng.uniform(0.6, 1.5)
        width, offset = rng.uniform(0.006, 0.014), rng.normal(0, 0.15)
        if window := bounds((np.abs(scene.y - root) < length) & (np.abs(structure.from_vein) < 1.5)):
            along = scene.y[window] - root
            across = structure.from_vein[window] - offset - splay * along + 0.02 * clouds[window]
            kept = ramp(np.abs(along), length, length / 3) * ramp(grain[3][window], -1.2, 0.3)
            blend(scene.colour[window], QUARTZ, 0.8 * kept * scene.stroke(across, width))


def _runs(scene: Scene, rng: np.random.Generator) -> Floats:
    """Streaks left by water running down."""
    return 0.6 * smooth_noise(rng, (22, 3), scene.size) + 0.25 * smooth_noise(rng, (110, 7), scene.size)


def _fractures(scene: Scene, rng: np.random.Generator, grain: Sequence[Floats]) -> Floats:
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


def _fault(scene: Scene, from_fault: Floats, grain: Sequence[Floats]) -> None:
    """A recessed seam of gouge, with a rusty margin."""
    if window := bounds(np.abs(from_fault) < 8 * GOUGE_WIDTH):
        distance = np.abs(from_fault[window] + 0.01 * grain[0][window]) * np.exp(0.4 * grain[1][window])
        gouge = ramp(distance, GOUGE_WIDTH * 0.7, GOUGE_WIDTH * 0.2)
        blend(scene.colour[window], RUST, 0.25 * ramp(distance, 2.5 * GOUGE_WIDTH, 0))
        blend(scene.colour[window], GOUGE, 0.75 * gouge)
        scene.relief[window] -= 0.05 * gouge


def _floor(scene: Scene, clouds: Floats, rng: np.random.Generator) -> None:
    height, tone = cv2.split(scene.lay(scene.textures.gravel, rng, scale=2.2))
    if window := bounds(scene.view.on_floor):
        floor = blur(scene.view.on_floor[window].astype(np.float32), 0.01 / scene.pixel)
        stony = ramp(clouds[window], -1.2, 0.8)
        scene.cover(
            window, floor, np.exp(0.35 * tone[window] * stony + 0.15 * clouds[window])[..., None] * MUD, gloss=0.1
        )
        scene.relief[window] += (height[window] * (1 + 5 * stony) - scene.relief[window] * 0.5) * floor
