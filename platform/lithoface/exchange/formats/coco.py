"""COCO instances: one JSON file for many photos, with polygons, boxes or run-length masks."""

import contextlib
from collections import defaultdict
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
import shapely
from pycocotools import mask as coco_masks

from lithoface.common.errors import Refusal
from lithoface.exchange.entries import Entry, Found, Pixels, Shape
from lithoface.exchange.formats.outlines import Coordinate, outline
from lithoface.exchange.source import Source
from lithoface.geometry.document import Size

Id = int | str


class Image(msgspec.Struct):
    id: Id
    file_name: str
    width: int | None = None
    height: int | None = None


class Category(msgspec.Struct):
    id: Id
    name: str


class RunLengths(msgspec.Struct):
    size: tuple[int, int]
    counts: str | list[Annotated[int, msgspec.Meta(ge=0)]]


class Annotation(msgspec.Struct):
    image_id: Id
    category_id: Id
    bbox: list[Coordinate] | None = None
    segmentation: list[list[Coordinate]] | RunLengths | None = None


class File(msgspec.Struct):
    images: list[Image]
    annotations: list[Annotation]
    categories: list[Category]


def recognises(content: dict[str, Any]) -> bool:
    return "images" in content and "annotations" in content


def read(path: Path, content: dict[str, Any], source: Source, found: Found) -> None:
    file = msgspec.convert(content, File, strict=False)
    # Some tools write an id as a number in one list and as text in another.
    names = {str(category.id): category.name for category in file.categories}
    images = {str(image.id): image for image in file.images}
    if len(images) < len(file.images) or len(names) < len(file.categories):
        raise Refusal("Two of its images, or two of its categories, have the same id.")
    shapes: dict[str, list[Shape]] = defaultdict(list)
    for number, annotation in enumerate(file.annotations, 1):
        if str(annotation.category_id) not in names or str(annotation.image_id) not in images:
            raise Refusal(f"Its annotation {number} names an image or a category that the file does not list.")
        if shape := _shape(names[str(annotation.category_id)], annotation):
            shapes[str(annotation.image_id)].append(shape)
        else:
            found.notes.append(f"{path.name}: passed over annotation {number}, which has no polygon, mask or box.")
    for image_id, image in images.items():
        size = (image.width, image.height) if image.width and image.height else None
        try:
            found.entries.append(Entry(source.photo_for(path, image.file_name), size, shapes[image_id]))
        except Refusal as error:
            found.problems.append(f"{path.name}: {error}")


def _shape(name: str, annotation: Annotation) -> Shape | None:
    box = None
    if annotation.bbox and len(annotation.bbox) == 4:
        x, y, width, height = annotation.bbox
        box = (x, y, x + width, y + height) if width and height else None
    if isinstance(annotation.segmentation, RunLengths):
        return Shape(name, _decoded(annotation.segmentation), box=box)
    if any(len(flat) % 2 for flat in annotation.segmentation or ()):
        raise Refusal(f'A polygon of "{name}" has an odd number of coordinates.')
    if rings := [np.reshape(flat, (-1, 2)) for flat in annotation.segmentation or () if len(flat) >= 6]:
        return Shape(name, shapely.union_all([outline(ring) for ring in rings]), box=box)
    return Shape(name, shapely.box(*box), is_box=True) if box else None


def _decoded(runs: RunLengths) -> Pixels:
    def pixels(size: Size) -> np.ndarray:
        width, height = size
        if runs.size != (height, width) or (isinstance(runs.counts, list) and sum(runs.counts) != width * height):
            raise Refusal(f"A run-length mask does not cover the photo's {width} x {height} pixels.")
        encoded: Any = {"size": [height, width], "counts": runs.counts}
        if isinstance(runs.counts, list):
            encoded = coco_masks.frPyObjects(encoded, height, width)
        with contextlib.suppress(ValueError):
            decoded = coco_masks.decode(encoded)
            # pycocotools decodes a string that was cut short without a word; it then encodes to another.
            if isinstance(runs.counts, list) or coco_masks.encode(decoded)["counts"] == runs.counts.encode():
                return decoded.astype(bool)
        raise Refusal("A run-length mask is damaged.")

    return pixels
