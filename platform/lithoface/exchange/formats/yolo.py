"""YOLO: a text file for each photo, with a class number and then a box or a ring on each line."""

import re

import msgspec
import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.entries import Entry, Found, Shape
from lithoface.exchange.formats.outlines import corners_of
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import Source

NAME = "YOLO"
CLASS_LISTS = (
    "data.yaml",
    "dataset.yaml",
    "classes.txt",
    "labels.txt",
    "*.names",
    "_darknet.labels",
    "*.yaml",
    "*.yml",
)
FIRST_LINE = re.compile(r"\d+(\.0*)?\s+-?\d*[.,]?\d+\s+-?[.\d]")
# Shapes reach past the photo's edge, but numbers beyond this are pixels or percentages.
FARTHEST_SHARE = 2


def recognises(file: LabelFile, source: Source) -> bool:
    if file.suffix != ".txt" or file.path.name.lower() in CLASS_LISTS:
        return False
    if FIRST_LINE.match(next(filter(None, file.lines), "")):
        return True
    return bool(source.nearest(file.path, CLASS_LISTS) and source.has_photo(file.path.stem))


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    names = None
    if class_list := source.nearest(file.path, CLASS_LISTS):
        names = source.companion(class_list, _names)
        if class_list not in found.used:
            found.used.add(class_list)
            found.declare(names.values())
    shapes = [_shape(line, number, names) for number, line in enumerate(file.lines, 1) if line]
    photo = source.twin_of(file.path) or source.photo_for(file.path, file.path.stem)
    return [Entry(photo, shapes=shapes, is_stacked=False, is_unnamed=names is None)]


def _names(file: LabelFile) -> dict[int, str]:
    """Only the names. The paths and the download script of a data.yaml are never followed."""
    if file.yaml is None:
        names = "\n".join(file.lines).rstrip().split("\n")
        if "" in names or any(re.match(r"\d+\s*[:=,;\t]", name) for name in names):
            raise Refusal(translatable("It should have one class name on each line, and nothing else."))
        return dict(enumerate(names))
    try:
        listed = msgspec.convert(file.yaml["names"], list[str] | dict[int, str], strict=False)
    except (KeyError, TypeError, msgspec.ValidationError) as error:
        raise Refusal(translatable("It should list the classes under `names`.")) from error
    return dict(enumerate(listed) if isinstance(listed, list) else sorted(listed.items()))


def _shape(line: str, number: int, names: dict[int, str] | None) -> Shape:
    try:
        values = np.array(line.split(), float)
    except ValueError:
        values = np.empty(0)
    shares = values[1:]
    if len(shares) < 4 or len(shares) % 2 or not values[0].is_integer() or not (abs(shares) <= FARTHEST_SHARE).all():
        text = translatable(
            "Its line %(number)s should be a class number and then a box or a ring, in shares of the photo, "
            'such as "0 0.5 0.5 0.2 0.1".'
        )
        raise Refusal(text % {"number": number})
    index = int(values[0])
    if names is not None and index not in names:
        text = translatable("Its line %(number)s has the class %(index)s, which the list of classes lacks.")
        raise Refusal(text % {"number": number, "index": index})
    name = f"class {index}" if names is None else names[index]
    if len(shares) > 4:
        return Shape(name, (shares.reshape(-1, 2),), is_relative=True)
    centre, half = shares[:2], shares[2:] / 2
    return Shape(name, box=corners_of([*(centre - half), *(centre + half)]), is_box=True, is_relative=True)
