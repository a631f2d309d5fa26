"""labelme: one JSON file for each photo."""

import base64
import contextlib
import io
import math
import tempfile
from pathlib import Path

import msgspec
import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.entries import Entry, Found, Pixels, Shape
from lithoface.exchange.formats.outlines import Coordinate, corners_of, ellipse, stated_size
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.patches import Patch
from lithoface.exchange.source import NotFound, Source
from lithoface.geometry.document import Size
from lithoface.photos.decoding import opened

NAME = "labelme"


class Drawn(msgspec.Struct):
    label: str
    points: list[tuple[Coordinate, Coordinate]]
    shape_type: str | None = None
    mask: str | None = None
    flags: dict[str, object] | None = None


class File(msgspec.Struct, rename="camel"):
    shapes: list[Drawn]
    image_path: str = ""
    image_data: str | None = None
    image_width: Coordinate | None = None
    image_height: Coordinate | None = None


def recognises(file: LabelFile, source: Source) -> bool:
    return isinstance(file.json, dict) and "shapes" in file.json


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    content = msgspec.convert(file.json, File, strict=False)
    # The list that labelme is started with. It gives only the classes' order, so a fault in it does no harm.
    listed = None if source.is_one_file else source.nearest(file.path, ["labels.txt"])
    if listed and listed not in found.used:
        found.used.add(listed)
        with contextlib.suppress(Refusal):
            found.declare(LabelFile(listed).lines)
    shapes = []
    for drawn in content.shapes:
        if shape := _shape(drawn):
            shapes.append(shape)
        else:
            found.pass_over(file.path, drawn.shape_type or "polygon", drawn.label)
    size = stated_size(content.image_width, content.image_height)
    return [Entry(_photo(file.path, content, source), size, shapes)]


def _photo(path: Path, content: File, source: Source) -> Path:
    try:
        # People rename or convert a photo and its JSON together, which leaves the name inside the file stale.
        photo = source.photo_for(path, content.image_path or path.stem, path.stem)
        if photo.is_relative_to(source.root) or not content.image_data:
            return photo
    except NotFound:
        if not content.image_data:
            raise
    data = _unpacked(content.image_data)
    with opened(io.BytesIO(data)) as image:
        suffix = ".png" if image.format == "PNG" else ".jpg"
    photo = Path(tempfile.mkdtemp(dir=source.scratch), path.stem + suffix)
    photo.write_bytes(data)
    return photo


def _shape(drawn: Drawn) -> Shape | None:
    points = np.array(drawn.points)
    match name_key(drawn.shape_type or "polygon"), len(points):
        case "polygon" | "oriented_rectangle", count if count >= 3:
            return Shape(drawn.label, (points,), is_box=(drawn.flags or {}).get(NOT_GEOLOGY) is True)
        case "rectangle", count if count >= 2:
            return Shape(drawn.label, box=corners_of([*points.min(axis=0), *points.max(axis=0)]), is_box=True)
        case "circle", 2:
            return Shape(drawn.label, (ellipse(points[0], math.dist(*points)),))
        case "mask", 2 if drawn.mask:
            return Shape(drawn.label, pixels=_pasted(drawn.mask, points[0]))
    return None


def _pasted(encoded: str, corner: np.ndarray) -> Pixels:
    def pixels(size: Size) -> Patch:
        with opened(io.BytesIO(_unpacked(encoded)), smallest_side=1) as patch:
            # labelme counts both of a mask's corners, so one of the whole photo can be a pixel larger.
            if patch.width > size[0] + 1 or patch.height > size[1] + 1:
                raise Refusal(translatable("One of its masks is larger than the photo."))
            return Patch(int(corner[0]), int(corner[1]), np.asarray(patch.convert("L")) > 0)

    return pixels


def _unpacked(encoded: str) -> bytes:
    try:
        return base64.b64decode(encoded)
    except ValueError as error:
        raise Refusal(translatable("An image inside its labelme file is damaged.")) from error
