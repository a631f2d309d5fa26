"""Turns what a label file says of a photo into a map of that photo, upright."""

from dataclasses import dataclass

import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.canvas import Canvas, ClassIds, check_count
from lithoface.exchange.entries import Entry, Shape
from lithoface.exchange.sideways import MIRRORS, turn_upright
from lithoface.exchange.targets import Target, Targets
from lithoface.geometry.document import Document, Size
from lithoface.mines.models import ClassKind
from lithoface.photos.decoding import PhotoFacts


@dataclass(frozen=True)
class Labelling:
    size: Size
    document: Document
    # Domains that came as pixels stay so, in the place of the document's regions.
    mask: np.ndarray | None
    # How many shapes had no area on the photo.
    dropped: int
    # How many lie under a later, much larger one.
    hidden: int


def labelling_of(
    entry: Entry, photo: PhotoFacts, kind: str | None, class_ids: ClassIds, targets: Targets = Target
) -> Labelling:
    """With no `kind`, boxes are objects and all else is domains. `targets` may then rename, move or skip a class."""
    values, names = entry.mask() if entry.mask else (None, {})
    size = size_drawn_at(entry, values, photo)
    canvas = Canvas(size, class_ids)
    if values is not None:
        chosen = {value: targets(kind or ClassKind.DOMAIN, name) for value, name in names.items()}
        canvas.add_raster(values, {value: target for value, target in chosen.items() if target})
    shapes = [(target, shape) for shape in entry.shapes or () if (target := targets(found_as(shape, kind), shape.name))]
    domains = [(target.name, shape) for target, shape in shapes if target.kind == ClassKind.DOMAIN]
    canvas.add_domains(domains, is_stacked=entry.is_stacked)
    canvas.add_objects([(target.name, shape) for target, shape in shapes if target.kind == ClassKind.OBJECT])
    document, mask = canvas.document, canvas.mask
    if size != photo.size:
        mask = turn_upright(document, mask, photo)
    return Labelling(
        photo.size, document, mask if mask is not None and mask.any() else None, canvas.dropped, canvas.hidden
    )


def found_as(shape: Shape, kind: str | None) -> str:
    return kind or (ClassKind.OBJECT if shape.is_box else ClassKind.DOMAIN)


def size_drawn_at(entry: Entry, mask: np.ndarray | None, photo: PhotoFacts) -> Size:
    """The photo's size, or that of the photo on its side, where a tool that ignores EXIF showed it so."""
    for is_box in (False, True):
        check_count(sum(shape.is_box == is_box for shape in entry.shapes or ()))
    sizes = [size for size in (entry.size, None if mask is None else mask.shape[::-1]) if size] or [photo.size]
    fitting = sizes[0] if sizes[0] == photo.size[::-1] and photo.orientation in MIRRORS else photo.size
    for size in sizes:
        if size != fitting:
            text = translatable("Its labels were drawn at %(drawn)s pixels, but it is %(size)s.")
            raise Refusal(text % {"drawn": "{} x {}".format(*size), "size": "{} x {}".format(*photo.size)})
    return fitting
