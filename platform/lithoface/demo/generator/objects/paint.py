"""Spray paint: the surveyor's centre and grade marks, the face's number, and the geologist's line on a contact."""

import cv2
import numpy as np

from ..arrays import Colour, Floats, ramp
from ..classes import ObjectClass
from ..geology import VEIN_THICKNESS, Structure
from ..scene import Scene, Window

CHANCE = 0.75
COLOURS = ((0.55, 0.03, 0.02), (0.7, 0.12, 0.015), (0.62, 0.48, 0.03), (0.62, 0.05, 0.2), (0.03, 0.17, 0.5))
LINE_WIDTH = 0.04
STENCIL_TEXEL = 0.004

# Strokes through a grid of three columns by five rows: each pair of digits is a column and a row from the bottom.
DIGITS = (
    "14 03 01 10 21 23 14",
    "03 14 10",
    "03 14 23 22 00 20",
    "04 24 12 21 10 00",
    "14 01 21,23 20",
    "24 04 02 13 22 21 10 00",
    "24 13 01 10 21 12 01",
    "04 24 10",
    "14 03 21 10 01 23 14",
    "23 12 03 14 23 20",
)
SYMBOLS = ("14 10,02 22", "03 21,01 23", "14 10,01 10 21")


def draw_paint(scene: Scene, structure: Structure, rng: np.random.Generator) -> None:
    if rng.random() > CHANCE:
        return
    colours = [COLOURS[index] for index in rng.permutation(len(COLOURS))]
    side = float(rng.choice([-1, 1]))
    if rng.random() < 0.75:
        glyphs = [DIGITS[int(digit)] for digit in f"{scene.face.number:02}"]
        _write(scene, glyphs, (side * rng.uniform(1.0, 1.4), rng.uniform(-0.2, 0.5)), 0.11, colours[0], rng)
    if rng.random() < 0.55:
        symbol = SYMBOLS[rng.integers(len(SYMBOLS))]
        _write(scene, [symbol], (-side * rng.uniform(0.3, 1.6), rng.uniform(-0.6, 0.4)), 0.15, colours[1], rng)
    elif rng.random() < 0.7:
        _mark_contact(scene, structure, side, colours[1], rng)


def _write(
    scene: Scene, glyphs: list[str], centre: tuple[float, float], step: float, colour: Colour, rng: np.random.Generator
) -> None:
    """`step` is the spacing of the glyphs' grid, in metres."""
    reach = np.array([1.5 * len(glyphs) + 1, 3]) * step
    stencil = np.zeros((reach[::-1] * 2 / STENCIL_TEXEL).astype(int), np.float32)
    for place, glyph in enumerate(glyphs):
        for stroke in glyph.split(","):
            corners = np.array([[int(node[0]) + 3 * place + 1.5, int(node[1]) + 1] for node in stroke.split()])
            path = _freehand(corners + rng.normal(0, 0.1, corners.shape)) * step / STENCIL_TEXEL
            cv2.polylines(stencil, [path.astype(np.int32)], False, 1.0, round(LINE_WIDTH / STENCIL_TEXEL))
    stencil = cv2.GaussianBlur(stencil, (0, 0), 2.2)
    if patch := scene.patch(centre, (reach[0], reach[1]), rng.normal(0, 0.1)):
        x, y = (patch.x + float(reach[0])) / STENCIL_TEXEL, (patch.y + float(reach[1])) / STENCIL_TEXEL
        y += scene.relief[patch.window] * (0.2 / STENCIL_TEXEL)
        _spray(scene, patch.window, cv2.remap(stencil, x, y, cv2.INTER_LINEAR), colour)


def _freehand(corners: Floats) -> Floats:
    """Round the corners off, as a moving arm does."""
    for _ in range(2):
        cuts = np.stack([0.8 * corners[:-1] + 0.2 * corners[1:], 0.2 * corners[:-1] + 0.8 * corners[1:]], axis=1)
        corners = np.vstack([corners[0], cuts.reshape(-1, 2), corners[-1]])
    return corners


def _mark_contact(scene: Scene, structure: Structure, side: float, colour: Colour, rng: np.random.Generator) -> None:
    half_length = rng.uniform(0.5, 0.9)
    if patch := scene.patch((0, rng.uniform(-0.4, 0)), (scene.face.width * 0.45, half_length)):
        line = structure.from_vein[patch.window] - side * VEIN_THICKNESS * 0.9
        within_reach = ramp(np.abs(patch.y), half_length, half_length - 0.1) * scene.view.on_face[patch.window]
        _spray(scene, patch.window, ramp(np.abs(line), LINE_WIDTH * 0.8, LINE_WIDTH * 0.2) * within_reach, colour)


def _spray(scene: Scene, window: Window, density: Floats, colour: Colour) -> None:
    opacity = density * (0.6 + 0.35 * ramp(scene.grime[window], -1.6, 0.4))
    scene.cover(window, opacity, colour, gloss=0.1)
    scene.claim(ObjectClass.PAINT_MARK, window, opacity)
