"""Turns what a label file says of a photo into a map of that photo, upright."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage

from lithoface.common.errors import Refusal
from lithoface.exchange.entries import Entry, Shape
from lithoface.geometry.document import MAX_SHAPES, Corners, Document, ObjectBox, Size, box_inside
from lithoface.geometry.rasterising import rasterise, values_in
from lithoface.geometry.repair import partition
from lithoface.mines.models import ClassKind
from lithoface.photos.decoding import PhotoFacts

# Given a kind of class and a name, the class's id.
ClassIds = Callable[[str, str], int]
# For each sideways EXIF orientation: whether x, and whether y, is mirrored once the axes have been swapped.
MIRRORS = {5: (False, False), 6: (True, False), 7: (True, True), 8: (False, True)}


@dataclass(frozen=True)
class Labelling:
    size: Size
    document: Document
    # Domains that came as pixels stay so, in the place of the document's regions.
    mask: np.ndarray | None
    # How many shapes had no area on the photo.
    dropped: int


def labelling_of(entry: Entry, photo: PhotoFacts, kind: str | None, class_ids: ClassIds) -> Labelling:
    """With no `kind`, boxes are objects and all else is domains."""
    values, names = entry.mask() if entry.mask else (None, {})
    sizes = {size for size in (entry.size, None if values is None else values.shape[::-1]) if size}
    size = sizes.pop() if sizes else photo.size
    is_sideways = size != photo.size and size == photo.size[::-1] and photo.orientation in MIRRORS
    if sizes or (size != photo.size and not is_sideways):
        raise Refusal("Its labels were drawn at {} x {} pixels, but it is {} x {}.".format(*size, *photo.size))

    domains, boxes = [], []
    for shape in entry.shapes or ():
        if kind == ClassKind.OBJECT or (kind is None and shape.is_box):
            boxes.append((shape.name, _box_round(shape, size)))
        else:
            domains.append(shape)
    mask = None
    if values is not None:
        present = [value for value in values_in(values) if value in names]
        if kind == ClassKind.OBJECT:
            boxes += [(names[value], box) for value in present for box in _boxes_of_pieces(values == value)]
        else:
            lookup = np.zeros(256, np.uint8)
            lookup[present] = [class_ids(ClassKind.DOMAIN, names[value]) for value in present]
            mask = lookup[values]

    frame = shapely.box(0, 0, *size)
    on_photo = [shape for shape in domains if callable(shape.form) or shape.form.intersection(frame).area > 0]
    inside = [(name, corners) for name, box in boxes if box and (corners := box_inside(box, size))]
    if len(on_photo) > MAX_SHAPES or len(inside) > MAX_SHAPES:
        raise Refusal(f"It has more than {MAX_SHAPES:,} shapes.")
    forms = [(class_ids(ClassKind.DOMAIN, shape.name), shape.form) for shape in on_photo]
    outlines = [(class_id, form) for class_id, form in forms if not callable(form)]
    if mask is not None or len(outlines) < len(forms):
        mask = np.zeros(size[::-1], np.uint8) if mask is None else mask
        for class_id, form in forms:
            mask[form(size) if callable(form) else rasterise(partition([(1, form)], size), size) > 0] = class_id
        outlines = []
    objects = [ObjectBox(f"o{n}", class_ids(ClassKind.OBJECT, name), box) for n, (name, box) in enumerate(inside, 1)]

    document = Document(partition(outlines, size), objects)
    if is_sideways:
        mask = _turn_upright(document, mask, photo)
    dropped = len(domains) - len(on_photo) + len(boxes) - len(inside)
    return Labelling(photo.size, document, mask if mask is not None and mask.any() else None, dropped)


def _box_round(shape: Shape, size: Size) -> Corners | None:
    if shape.box:
        return shape.box
    if not callable(shape.form):
        return None if shape.form.is_empty else shape.form.bounds
    return next(iter(_boxes(shape.form(size).astype(np.uint8))), None)


def _boxes_of_pieces(pixels: np.ndarray) -> list[Corners]:
    return _boxes(ndimage.label(pixels, np.ones((3, 3), bool))[0])


def _boxes(numbered: np.ndarray) -> list[Corners]:
    return [(xs.start, ys.start, xs.stop, ys.stop) for ys, xs in filter(None, ndimage.find_objects(numbered))]


def _turn_upright(document: Document, mask: np.ndarray | None, photo: PhotoFacts) -> np.ndarray | None:
    """For labels from a tool that ignored EXIF, and so drew on the photo as it lies in the file."""
    mirror_x, mirror_y = MIRRORS[photo.orientation]
    width, height = photo.size

    def turned(x: float, y: float) -> tuple[float, float]:
        return width - y if mirror_x else y, height - x if mirror_y else x

    for region in document.regions:
        region.rings = [[turned(*point) for point in ring] for ring in region.rings]
    for each in document.objects:
        corners = box_inside((*turned(*each.box[:2]), *turned(*each.box[2:])), photo.size)
        assert corners
        each.box = corners
    return None if mask is None else np.ascontiguousarray(mask.T[:: -1 if mirror_y else 1, :: -1 if mirror_x else 1])
