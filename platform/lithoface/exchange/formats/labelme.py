"""labelme: one JSON file for each photo."""

import base64
import binascii
import io
import math
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import shapely

from lithoface.common.errors import Refusal
from lithoface.exchange.entries import Entry, Found, Pixels, Shape
from lithoface.exchange.formats.outlines import Coordinate, outline
from lithoface.exchange.source import Source, closest
from lithoface.geometry.document import Size
from lithoface.photos.decoding import opened


class Drawn(msgspec.Struct):
    label: str
    points: list[tuple[Coordinate, Coordinate]]
    shape_type: str | None = None
    mask: str | None = None


class File(msgspec.Struct, rename="camel"):
    shapes: list[Drawn]
    image_path: str = ""
    image_width: int | None = None
    image_height: int | None = None


def recognises(content: dict[str, Any]) -> bool:
    return "shapes" in content


def read(path: Path, content: dict[str, Any], source: Source, found: Found) -> None:
    file = msgspec.convert(content, File, strict=False)
    shapes = []
    for drawn in file.shapes:
        if shape := _shape(drawn):
            shapes.append(shape)
        else:
            found.notes.append(f'{path.name}: passed over the {drawn.shape_type} "{drawn.label}", which has no area.')
    size = (file.image_width, file.image_height) if file.image_width and file.image_height else None
    found.entries.append(Entry(_photo(path, file, source), size, shapes))


def _photo(path: Path, file: File, source: Source) -> Path:
    try:
        return source.photo_for(path, file.image_path)
    except Refusal:
        # People rename or convert a photo and its JSON together, which leaves the name inside the file stale.
        if twins := source.photos_with_stem(path.stem):
            return closest(twins, path, (), "Its photo")
        raise


def _shape(drawn: Drawn) -> Shape | None:
    points = np.array(drawn.points)
    match drawn.shape_type or "polygon", len(points):
        case "polygon" | "oriented_rectangle", count if count >= 3:
            return Shape(drawn.label, outline(points))
        case "rectangle", count if count >= 2:
            return Shape(drawn.label, shapely.box(*points.min(axis=0), *points.max(axis=0)), is_box=True)
        case "circle", 2:
            return Shape(drawn.label, shapely.Point(points[0]).buffer(math.dist(*points)))
        case "mask", 2 if drawn.mask:
            return Shape(drawn.label, _pasted(drawn.mask, points[0]))
    return None


def _pasted(encoded: str, corner: np.ndarray) -> Pixels:
    def pixels(size: Size) -> np.ndarray:
        try:
            data = base64.b64decode(encoded)
        except (binascii.Error, ValueError) as error:
            raise Refusal("A mask in its labelme file is damaged.") from error
        with opened(io.BytesIO(data), smallest_side=1) as patch:
            left, top = corner.astype(int).tolist()
            # Cropping past a patch's edges pads it with zeros.
            return np.asarray(patch.convert("L").crop((-left, -top, size[0] - left, size[1] - top))) > 0

    return pixels
