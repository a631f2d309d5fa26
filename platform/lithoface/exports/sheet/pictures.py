"""The clean and the mapped photo, side by side, with the marks and a scale."""

import io
import math
from collections.abc import Callable

import numpy as np
from django.utils.translation import gettext
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from lithoface.exports.layers import MARK_LAYERS
from lithoface.exports.pictures import View, clean_picture, mapped_picture
from lithoface.exports.sheet.pen import FAINT, INK, LINE, Box, write
from lithoface.exports.sheet.subject import Subject
from lithoface.photos.files import jpeg

LONGEST_SIDE = 1400
MARGIN = 0.06
MOST_MARKS = 300
LABEL_SIZE = 6


class _Jpeg(ImageReader):
    def getRGBData(self) -> bytes:
        """reportlab wants them only for a hash. Decoded, they would stay in memory until a full garbage collection."""
        self._dataA = None
        return self.fp.getvalue()


def draw_pictures(canvas: Canvas, subject: Subject, first: Box, second: Box) -> None:
    view = View.around(subject.shapes.outline, LONGEST_SIDE, MARGIN if subject.document.outline else 0)
    clean = clean_picture(subject.face.photo, subject.frame, view)
    _draw_picture(canvas, clean, first, gettext("Photo"))
    mapped = mapped_picture(clean, view, subject.shapes.domains, subject.domains)
    place = _draw_picture(canvas, mapped, second, gettext("Map"))
    points_per_pixel = place.width / view.size[0]

    def on_page(pixels: list[tuple[float, float]]) -> np.ndarray:
        in_view = view.pixels_of(subject.frame.pixels_to_face(pixels))
        return in_view * (points_per_pixel, -points_per_pixel) + (place.left, place.top)

    _draw_marks(canvas, subject, place, on_page)
    if subject.placement:
        _draw_scale(canvas, place, view.pixels_per_metre * points_per_pixel * subject.metres_per_unit, subject.unit)


def _draw_picture(canvas: Canvas, picture: Image.Image, box: Box, caption: str) -> Box:
    scale = min(box.width / picture.width, (box.height - LINE) / picture.height)
    width, height = picture.width * scale, picture.height * scale
    place = Box(box.left + (box.width - width) / 2, box.top - (box.height - LINE - height) / 2, width, height)
    canvas.drawImage(_Jpeg(io.BytesIO(jpeg(picture))), place.left, place.top - height, width, height)
    write(canvas, caption, place.left, place.top - height - LINE, box.width / 2, colour=FAINT)
    return place


def _draw_marks(canvas: Canvas, subject: Subject, place: Box, on_page: Callable[..., np.ndarray]) -> None:
    canvas.saveState()
    window = canvas.beginPath()
    window.rect(place.left, place.top - place.height, place.width, place.height)
    canvas.clipPath(window, stroke=False)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    paths = {label: on_page(mark.points) for label, mark in list(subject.marks.items())[:MOST_MARKS]}
    for label, points in paths.items():
        layer = MARK_LAYERS.get(subject.marks[label].kind)
        path = canvas.beginPath()
        path.moveTo(*points[0])
        for point in points:
            path.lineTo(*point)
        for colour, width in (("white", 3.2), (layer.colour if layer else INK, 1.8)):
            canvas.setStrokeColor(colour)
            canvas.setLineWidth(width + 3 * (len(points) == 1))
            canvas.drawPath(path)
    for label, points in paths.items():
        width = 4.6 * len(label) + 3
        x, y = (points[(len(points) - 1) // 2] + points[len(points) // 2]) / 2 + (3, 4)
        x, y = min(x, place.left + place.width - width), min(y, place.top - LABEL_SIZE - 2)
        canvas.setFillColor("white")
        canvas.rect(x, y, width, LABEL_SIZE + 2, stroke=False, fill=True)
        write(canvas, label, x + 1.5, y + 2, width, size=LABEL_SIZE, is_bold=True)
    canvas.restoreState()


def _draw_scale(canvas: Canvas, place: Box, points_per_unit: float, unit: str) -> None:
    longest = place.width / 3 / points_per_unit
    decade = 10 ** math.floor(math.log10(longest))
    length = max(step * decade for step in (1, 2, 5) if step * decade <= longest)
    width, right, y = length * points_per_unit, place.left + place.width, place.top - place.height - LINE
    canvas.setStrokeColor(INK)
    canvas.setFillColor(INK)
    canvas.setLineWidth(0.5)
    canvas.rect(right - width, y, width, 4)
    canvas.rect(right - width, y, width / 2, 4, fill=True)
    write(canvas, f"{length:g} {unit}", right - width - 4, y, -60)
