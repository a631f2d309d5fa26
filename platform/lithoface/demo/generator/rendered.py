"""A generated photo with its truth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Bytes, Floats, Mask
from .camera import Camera, Size
from .classes import Box
from .layout import FaceSpec


@dataclass(frozen=True, eq=False)
class RenderedFace:
    """Pixel coordinates run right and down from the photo's corner: the first pixel's centre is (0.5, 0.5)."""

    face: FaceSpec
    image: Bytes  # height x width x RGB
    labels: Bytes  # the domain of all rock in view, behind objects too; 0 on the floor
    boxes: tuple[Box, ...]
    on_face: Mask  # the face itself, as against the walls, the back and the floor; it lies exactly in the face's plane
    depth: Floats  # metres along the line of sight to the rock or the floor
    camera: Camera

    @property
    def size(self) -> Size:
        return self.depth.shape[1], self.depth.shape[0]

    def points_at(self, pixels: ArrayLike) -> Floats:
        """The mine-grid points (N x 3) seen at pixel coordinates (N x 2, x then y)."""
        x, y = np.asarray(pixels, np.float64).T
        width, height = self.size
        depth = self.depth[np.clip(y.astype(int), 0, height - 1), np.clip(x.astype(int), 0, width - 1)]
        return self.camera.unproject(*self.camera.slopes(x, y, self.size), depth).T @ self.face.axes + self.face.centre

    def pixels_of(self, points: ArrayLike) -> Floats:
        """Where mine-grid points (N x 3) fall in the photo (N x 2), as a surveyor's control points would."""
        return self.camera.project((np.asarray(points, np.float64) - self.face.centre) @ self.face.axes.T, self.size)
