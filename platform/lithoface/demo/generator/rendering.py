"""One photo of one face, from the geology to the pixels."""

from dataclasses import fields

import numpy as np

from .camera import Camera, Size
from .classes import UNMAPPED
from .drill_holes import draw_drill_holes
from .drive import Drive, View
from .geology import ORIGIN, Geology, Structure
from .layout import FaceSpec
from .lighting import illuminate
from .objects.lamp import hang_lamp
from .objects.mesh import draw_mesh
from .objects.muck import draw_muck
from .objects.paint import draw_paint
from .objects.support import draw_support
from .objects.water import draw_glare, draw_puddle
from .rendered import RenderedFace
from .rock import draw_rock
from .scene import Scene
from .sensor import auto_expose, develop
from .textures import Textures

SHORTEST_SIDE = 64
# The textures hold no finer detail than this shows. A larger photo is enlarged; its truth is still exact.
LONGEST_DRAWN_SIDE = 2048
POINTS_AT_ONCE = 16_384  # few enough to stay in the processor's cache


def render_face(
    geology: Geology, textures: Textures, face: FaceSpec, size: Size, rng: np.random.Generator
) -> RenderedFace:
    if min(size) < SHORTEST_SIDE:
        raise ValueError(f"A photo must be at least {SHORTEST_SIDE} pixels each way, not {size[0]} x {size[1]}.")
    camera = Camera.aimed_at(face, rng)
    drive = Drive(face, camera, rng)
    shrink = min(LONGEST_DRAWN_SIDE / max(size), 1)
    view = drive.view((round(size[0] * shrink), round(size[1] * shrink)))
    structure = _structure_in(view, geology, face)

    scene = Scene(face, camera, view, textures)
    draw_rock(scene, structure, rng)
    draw_drill_holes(scene, rng)
    glare = draw_glare(scene, rng)
    draw_paint(scene, structure, rng)
    draw_mesh(scene, rng)
    draw_support(scene, rng)
    draw_muck(scene, rng)
    puddle = draw_puddle(scene, rng)
    lamp = hang_lamp(scene, rng)

    radiance = illuminate(scene, [lamp.light] if lamp else [], rng)
    auto_expose(radiance, rng)
    for bright in (glare, puddle, lamp):
        if bright:
            bright.shine(scene, radiance)
    image, boxes = develop(radiance, size, rng), scene.boxes(size)

    if shrink < 1:
        del scene, radiance
        view = drive.view(size)
        structure = _structure_in(view, geology, face)
    labels = np.where(view.on_floor, np.uint8(UNMAPPED), structure.domain)
    return RenderedFace(face, image, labels, boxes, view.on_face, view.depth, camera)


def _structure_in(view: View, geology: Geology, face: FaceSpec) -> Structure:
    points = view.points.reshape(3, -1)
    to_grid, centre = face.axes.T.astype(np.float32), (face.centre - ORIGIN).astype(np.float32)[:, None]
    parts = [
        geology.structure_at(to_grid @ points[:, start : start + POINTS_AT_ONCE] + centre)
        for start in range(0, points.shape[1], POINTS_AT_ONCE)
    ]
    whole = (np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Structure))
    return Structure(*(values.reshape(view.depth.shape) for values in whole))
