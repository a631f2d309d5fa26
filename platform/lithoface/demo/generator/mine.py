import zlib

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Bytes
from .camera import Size
from .geology import ORIGIN, Geology
from .layout import FaceSpec, lay_out
from .rendered import RenderedFace


class GeneratedMine:
    """The seed alone fixes the geology; the other arguments say how much of it has been mined."""

    def __init__(self, seed: int, headings: int = 6, faces_per_heading: int = 8) -> None:
        if seed < 0:
            raise ValueError(f"The seed must be 0 or more, not {seed}.")
        if headings < 1 or faces_per_heading < 1:
            raise ValueError(f"A mine needs at least 1 heading of 1 face, not {headings} of {faces_per_heading}.")
        self.seed = seed
        rng = np.random.default_rng(seed)
        self._geology = Geology(rng)
        self.faces = lay_out(self._geology, rng, headings, faces_per_heading)

    def domain_at(self, points: ArrayLike) -> Bytes:
        """The class id of the domain at each mine-grid point (N x 3)."""
        return self._geology.structure_at((np.asarray(points, np.float64) - ORIGIN).T).domain

    def render(self, face: FaceSpec, size: Size = (1024, 768)) -> RenderedFace:
        """Photograph a face. Every size (width, height) shows the same scene."""
        # Imported here so that reading DOMAINS or the layout does not load OpenCV.
        from .rendering import render_face
        from .textures import textures_for

        rng = np.random.default_rng([self.seed, zlib.crc32(face.heading.encode()), face.number])
        return render_face(self._geology, textures_for(self.seed), face, size, rng)
