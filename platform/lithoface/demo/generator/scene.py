"""The layers on which rock and objects are drawn before they are lit."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from .arrays import Colour, Floats, Mask, blend
from .camera import Camera, Size
from .classes import Box, ObjectClass
from .drive import View, unfold
from .layout import FaceSpec
from .noise import blur
from .textures import Textures, Tile

Window = tuple[slice, slice]
SEARCH_STEP = 4  # pixels between the samples that find a patch
FAINTEST_VISIBLE = 0.1  # the opacity from which a pixel counts towards its object's box


@dataclass(frozen=True)
class Patch:
    """A part of the photo, with each pixel's position in metres along an object's own axes."""

    window: Window
    x: Floats
    y: Floats


@dataclass
class Scene:
    face: FaceSpec
    camera: Camera
    view: View
    textures: Textures
    _classes: list[ObjectClass] = field(default_factory=list)

    def __post_init__(self) -> None:
        height, width = shape = self.view.depth.shape
        self.size: Size = (width, height)
        self.pixel = -float(self.camera.position[2]) / self.camera.focal_length(self.size)  # metres, on the face
        self.x, self.y = unfold(self.view)
        # The blur rounds the corner between the face and the walls, as a blast does.
        self.depth = blur(self.view.depth, 0.06 / self.pixel)
        self.colour: Floats = np.zeros((*shape, 3), np.float32)
        self.relief: Floats = np.zeros(shape, np.float32)  # metres from `depth` towards the camera
        self.gloss: Floats = np.zeros(shape, np.float32)
        self.grime: Floats = np.zeros(shape, np.float32)  # fine mottling of unit variance, for objects to wear
        self._owner = np.zeros(shape, np.uint8)

    def lay(
        self,
        tile: Tile,
        rng: np.random.Generator,
        scale: float,
        angle: float | None = None,
        warp: tuple[Floats, Floats] | None = None,
    ) -> Floats:
        """A tile spread over the whole scene at a random offset, enlarged by `scale` and pushed about by `warp`."""
        angle = rng.uniform(0, math.tau) if angle is None else angle
        cos, sin = math.cos(angle) / scale, math.sin(angle) / scale
        x = cv2.addWeighted(self.x, cos, self.y, sin, rng.uniform(0, 5))
        y = cv2.addWeighted(self.x, -sin, self.y, cos, rng.uniform(0, 5))
        if warp:
            x += warp[0]
            y += warp[1]
        return tile.sample(x, y, self.pixel / scale)

    def patch(self, centre: tuple[float, float], reach: tuple[float, float], angle: float = 0.0) -> Patch | None:
        """The pixels within `reach` of a point on the unfolded sheet, or None where they are out of view."""
        cos, sin = math.cos(angle), math.sin(angle)

        def turned(window: Window) -> Patch:
            x, y = self.x[window] - float(centre[0]), self.y[window] - float(centre[1])
            return Patch(window, x * cos + y * sin, y * cos - x * sin)

        coarse = turned(np.s_[::SEARCH_STEP, ::SEARCH_STEP])
        slack = SEARCH_STEP * self.pixel
        window = bounds((np.abs(coarse.x) < reach[0] + slack) & (np.abs(coarse.y) < reach[1] + slack))
        if window is None:
            return None
        rows, columns = (slice(max(span.start - 1, 0) * SEARCH_STEP, (span.stop + 1) * SEARCH_STEP) for span in window)
        return turned((rows, columns))

    def inside(self, distance: Floats) -> Floats:
        """How much of each pixel lies in a shape, from the metres by which its centre is outside."""
        return np.clip(0.5 - distance / self.pixel, 0, 1)

    def stroke(self, distance: Floats, width: float) -> Floats:
        """How much of each pixel a line covers. One thinner than a pixel grows fainter instead of breaking up."""
        return self.inside(np.abs(distance) - max(width, self.pixel) / 2) * min(width / self.pixel, 1)

    def cover(self, window: Window, opacity: Floats, colour: Colour | Floats, gloss: float) -> None:
        blend(self.colour[window], colour, opacity)
        self.gloss[window] += (gloss - self.gloss[window]) * opacity

    def claim(self, kind: ObjectClass, window: Window, opacity: Floats) -> None:
        """Record an object. It hides those recorded before it, so that boxes fit what can still be seen."""
        self._classes.append(kind)
        self._owner[window][opacity > FAINTEST_VISIBLE] = len(self._classes)

    def shows(self, kind: ObjectClass) -> Mask:
        return np.array([False, *(claimed == kind for claimed in self._classes)])[self._owner]

    def boxes(self, size: Size) -> tuple[Box, ...]:
        """The objects' boxes in a photo of this size."""
        boxes = []
        for number, kind in enumerate(self._classes, start=1):
            if window := bounds(self._owner == number):
                (top, bottom), (left, right) = (
                    (span.start * new // old, -(-span.stop * new // old))
                    for span, new, old in zip(window, size[::-1], self.size[::-1], strict=True)
                )
                boxes.append((int(kind), left, top, right, bottom))
        return tuple(boxes)


def bounds(mask: Mask) -> Window | None:
    left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
    return np.s_[top : top + height, left : left + width] if width else None
