"""A face's photo, clean and mapped, as somebody who stood square to the face would see it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from lithoface.exports.sections import rings_of
from lithoface.geometry.document import Region, Size
from lithoface.geometry.placement import Frame
from lithoface.geometry.rasterising import rasterise
from lithoface.maps.masks import coloured
from lithoface.mines.models import MapClass
from lithoface.photos.files import LONGEST_SIDES, fitted, pixels
from lithoface.photos.models import Photo

TINT = 0.45


@dataclass(frozen=True)
class View:
    """A rectangle of the face's plane. It has one scale throughout, which a photo taken at an angle has not."""

    left: float
    top: float
    pixels_per_metre: float
    size: Size

    @classmethod
    def around(cls, shape: shapely.Geometry, longest_side: int, margin: float = 0) -> View:
        left, bottom, right, top = shapely.bounds(shape).tolist()
        border = margin * max(right - left, top - bottom)
        width, height = right - left + 2 * border, top - bottom + 2 * border
        scale = longest_side / max(width, height)
        return cls(left - border, top + border, scale, (max(1, round(width * scale)), max(1, round(height * scale))))

    def pixels_of(self, face_metres: ArrayLike) -> np.ndarray:
        return (np.asarray(face_metres) - (self.left, self.top)) * (self.pixels_per_metre, -self.pixels_per_metre)


def clean_picture(photo: Photo, frame: Frame, view: View) -> Image.Image:
    source = pixels(photo, fitted(photo.size, LONGEST_SIDES["preview"]))
    step = 1 / view.pixels_per_metre
    to_face = np.array([[step, 0, view.left], [0, -step, view.top], [0, 0, 1]])
    to_source = np.diag([*np.divide(source.size, photo.size), 1]) @ np.linalg.inv(frame.homography) @ to_face
    coefficients = (to_source / to_source[2, 2]).ravel()[:8].tolist()
    return source.transform(
        view.size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BILINEAR, fillcolor="white"
    )


def mapped_picture(
    clean: Image.Image, view: View, shapes: Mapping[int, shapely.Geometry], domains: Mapping[int, MapClass]
) -> Image.Image:
    in_view = {class_id: shapely.transform(shape, view.pixels_of) for class_id, shape in shapes.items()}
    # The rasteriser takes only what lies on its picture, and the view's size was rounded.
    parts = [(key, part) for key, shape in in_view.items() for part in shapely.get_parts(shape)]
    regions = [Region.of("r", key, shapely.transform(part, lambda xy: xy.clip(0, view.size))) for key, part in parts]
    tint = coloured(rasterise(regions, view.size), domains).convert("RGBA")
    mapped = Image.composite(Image.blend(clean, tint.convert("RGB"), TINT), clean, tint.getchannel("A"))
    draw = ImageDraw.Draw(mapped)
    for shape in in_view.values():
        for ring in rings_of(shape):
            draw.line(ring.ravel().tolist(), "white", max(1, max(view.size) // 600), "curve")
    return mapped
