"""COCO instances: one JSON file for many photos, with polygons, boxes or run-length masks."""

from collections import defaultdict
from typing import Annotated

import msgspec
import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.archives import MAX_FILES
from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.entries import Entry, Found, Pixels, Shape
from lithoface.exchange.formats.outlines import Coordinate, stated_size
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import check_runs, coco_patch, coco_runs
from lithoface.exchange.source import Source
from lithoface.geometry.document import Size
from lithoface.photos.decoding import MAX_PIXELS

NAME = "COCO"
Id = int | str


class Image(msgspec.Struct):
    id: Id
    file_name: str
    width: Coordinate | None = None
    height: Coordinate | None = None


class Category(msgspec.Struct):
    id: Id
    name: str
    supercategory: str | int | None = None


class RunLengths(msgspec.Struct):
    size: tuple[int, int]
    counts: str | list[Annotated[int, msgspec.Meta(ge=0, le=MAX_PIXELS)]]


class Annotation(msgspec.Struct):
    image_id: Id
    category_id: Id
    bbox: list[Coordinate] | None = None
    segmentation: list[list[Coordinate]] | RunLengths | None = None


class File(msgspec.Struct):
    images: Annotated[list[Image], msgspec.Meta(max_length=MAX_FILES)]
    annotations: list[Annotation]
    categories: list[Category]


def recognises(file: LabelFile, source: Source) -> bool:
    return isinstance(file.json, dict) and "images" in file.json and "annotations" in file.json


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    content = msgspec.convert(file.json, File, strict=False)
    # Some tools write an id as a number in one list and as text in another.
    categories = {str(category.id): category for category in content.categories}
    images = {str(image.id): image for image in content.images}
    if len(images) < len(content.images) or len(categories) < len(content.categories):
        raise Refusal(translatable("Two of its images, or two of its categories, have the same id."))
    shapes: dict[str, list[Shape]] = defaultdict(list)
    for number, annotation in enumerate(content.annotations, 1):
        category = categories.get(str(annotation.category_id))
        if category is None or str(annotation.image_id) not in images:
            text = translatable("Its annotation %(number)s names an image or a category that the file does not list.")
            raise Refusal(text % {"number": number})
        if shape := _shape(category, annotation):
            shapes[str(annotation.image_id)].append(shape)
        else:
            found.pass_over(file.path, "annotation", category.name)
    found.declare(category.name for category in content.categories)
    entries = []
    for image_id, image in images.items():
        try:
            photo = source.photo_for(file.path, image.file_name)
        except Refusal as error:
            found.fail(file.path, error)
        else:
            entries.append(Entry(photo, stated_size(image.width, image.height), shapes[image_id], is_stacked=False))
    return entries


def _shape(category: Category, annotation: Annotation) -> Shape | None:
    name, box, is_box = category.name, None, category.supercategory == NOT_GEOLOGY
    if annotation.bbox and len(annotation.bbox) == 4:
        x, y, width, height = annotation.bbox
        box = (x, y, x + width, y + height) if width and height else None
    if isinstance(annotation.segmentation, RunLengths):
        return Shape(name, pixels=_decoded(annotation.segmentation), box=box, is_box=is_box)
    if any(len(flat) % 2 for flat in annotation.segmentation or ()):
        raise Refusal(translatable('A polygon of "%(name)s" has an odd number of coordinates.') % {"name": name})
    if rings := tuple(np.reshape(flat, (-1, 2)) for flat in annotation.segmentation or () if len(flat) >= 6):
        return Shape(name, rings, box=box, is_box=is_box)
    return Shape(name, box=box, is_box=True) if box else None


def _decoded(encoded: RunLengths) -> Pixels:
    def pixels(size: Size) -> Patch:
        runs = coco_runs(encoded.counts) if isinstance(encoded.counts, str) else np.array(encoded.counts, np.int64)
        if encoded.size != size[::-1]:
            text = translatable("A run-length mask is %(stated)s pixels, but its photo is %(size)s.")
            raise Refusal(text % {"stated": "{1} x {0}".format(*encoded.size), "size": "{} x {}".format(*size)})
        check_runs(runs, size)
        return coco_patch(runs, size[1])

    return pixels
