"""Label Studio's JSON export: a list of tasks, each with the annotations that people made of one photo."""

import re
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any
from urllib.parse import unquote

import msgspec
import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.archives import MAX_FILES
from lithoface.exchange.entries import Entry, Found, Shape
from lithoface.exchange.formats.brushes import brushed
from lithoface.exchange.formats.outlines import Coordinate, corners_of, ellipse, rectangle, stated_size, turned
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import Source

NAME = "Label Studio"
# What it puts before the name of an uploaded file.
UPLOAD_PREFIX = re.compile(r"^[0-9a-f]{8}-")


class Value(msgspec.Struct):
    """In percentages of the photo."""

    x: Coordinate | None = None
    y: Coordinate | None = None
    width: Coordinate | None = None
    height: Coordinate | None = None
    radius_x: Coordinate | None = msgspec.field(default=None, name="radiusX")
    radius_y: Coordinate | None = msgspec.field(default=None, name="radiusY")
    rotation: Coordinate = 0
    points: list[tuple[Coordinate, Coordinate]] = []
    rle: list[Annotated[int, msgspec.Meta(ge=0, le=255)]] = []


class Result(msgspec.Struct):
    type: str = ""
    id: str | int | None = None
    value: dict[str, Any] = {}
    original_width: Coordinate | None = None
    original_height: Coordinate | None = None


class Annotation(msgspec.Struct):
    result: list[Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False
    updated_at: str | None = None


class Task(msgspec.Struct):
    data: dict[str, Any]
    annotations: list[Annotation] = []
    predictions: list[Any] = []
    file_upload: str | None = None


def recognises(file: LabelFile, source: Source) -> bool:
    first = _listed(file.json)[:1]
    return any(
        isinstance(task, dict) and ({"data", "annotations"} <= task.keys() or "annotator" in task) for task in first
    )


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    if "data" not in _listed(file.json)[0]:
        raise Refusal(translatable("It is Label Studio's JSON-MIN. Export it again as JSON."))
    tasks = msgspec.convert(_listed(file.json), Annotated[list[Task], msgspec.Meta(max_length=MAX_FILES)], strict=False)
    entries = []
    for task in tasks:
        try:
            photo = source.photo_for(file.path, *_photo_names(task))
            entries.append(_entry(photo, task, found))
        except Refusal as error:
            found.fail(file.path, error)
    return entries


def _listed(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [content]


def _photo_names(task: Task) -> list[str]:
    """An address is only ever read for the file's name."""
    texts = [task.data.get("image"), task.file_upload, *task.data.values()]
    paths = [unquote(re.sub(r"^.*\?d=|[?&].*$", "", text[:2000])) for text in texts[:10] if isinstance(text, str)]
    return [*paths, *(UPLOAD_PREFIX.sub("", PureWindowsPath(path).name) for path in paths), ""]


def _entry(photo: Path, task: Task, found: Found) -> Entry:
    made = [annotation for annotation in task.annotations if not annotation.was_cancelled]
    if not made:
        if task.predictions:
            found.note(photo, translatable("passed over its predictions, which nobody has checked."))
        return Entry(photo)
    if len(made) > 1:
        text = translatable("Of its %(count)s annotations, the ground truth or else the latest was used.")
        found.note(photo, text % {"count": len(made)})
    results = max(reversed(made), key=lambda each: (each.ground_truth, each.updated_at or "")).result
    # A shape and its label can be two results with one id, and the label repeats the shape.
    labelled = {result.id for result in results if result.value.get(result.type) and result.type.endswith("labels")}
    shapes = []
    for result in results:
        names = msgspec.convert(result.value.get(result.type, []), list[str]) if result.type.endswith("labels") else []
        if names and (shape := _shape(names[0], result)):
            shapes.append(shape)
            if len(names) > 1:
                found.note(photo, translatable('A shape with several labels became "%(name)s".') % {"name": names[0]})
        elif names:
            found.pass_over(photo, result.type, names[0])
        elif result.id is None or result.id not in labelled:
            found.note(photo, translatable("passed over a %(kind)s result with no class.") % {"kind": result.type})
    sizes = (stated_size(result.original_width, result.original_height) for result in results)
    return Entry(photo, next(filter(None, sizes), None), shapes)


def _shape(name: str, result: Result) -> Shape | None:
    value = msgspec.convert(result.value, Value, strict=False)
    if value.rle:
        return Shape(name, pixels=brushed(bytes(value.rle)))
    if len(value.points) >= 3 and result.type != "vectorlabels":
        return Shape(name, (np.array(value.points) / 100,), is_relative=True)
    if value.x is None or value.y is None:
        return None
    # It turns a shape about this point, in pixels and not in percentages.
    point, size = (
        np.array([value.x, value.y]) / 100,
        np.array([result.original_width or 1, result.original_height or 1]),
    )
    if value.radius_x and value.radius_y:
        ring, is_box = ellipse(point, np.array([value.radius_x, value.radius_y]) / 100), False
    elif value.width and value.height:
        box = corners_of([*point, *(point + np.array([value.width, value.height]) / 100)])
        if not value.rotation:
            return Shape(name, box=box, is_box=True, is_relative=True)
        ring, is_box = rectangle(box), True
    else:
        return None
    return Shape(name, (turned(ring * size, value.rotation, point * size) / size,), is_box=is_box, is_relative=True)
