"""COCO instances: a file for each part of the split, written as the maps come."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import IO, Any

import msgspec

from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.writers.coco_annotations import OBJECTS_FROM, annotations_of
from lithoface.exchange.writers.dataset import Dataset, Item, made
from lithoface.exports.scope import Progress, Scope


class JsonList:
    """The items of a list, on their way to a file."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.separator = file, b""

    def extend(self, items: list[dict[str, Any]]) -> None:
        if items:
            self.file.write(self.separator + msgspec.json.encode(items)[1:-1])
            self.separator = b",\n"


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    dataset, annotation_ids = Dataset(scope, progress), count(1)
    with contextlib.ExitStack() as stack:
        files: dict[str, tuple[JsonList, JsonList]] = {}
        for image_id, item in enumerate(dataset, 1):
            if item.part not in files:
                path = made(folder / "annotations") / f"instances_{item.part}.json"
                files[item.part] = stack.enter_context(_instances(path, dataset))
            images, annotations = files[item.part]
            images.extend([_image(image_id, item)])
            annotations.extend(
                [{"id": next(annotation_ids), "image_id": image_id, **each} for each in annotations_of(item)]
            )
            dataset.add_photo(item, folder / "images" / item.part)
    return dataset.summary()


@contextlib.contextmanager
def _instances(path: Path, dataset: Dataset) -> Iterator[tuple[JsonList, JsonList]]:
    layers = ((0, "domain", dataset.domains), (OBJECTS_FROM, NOT_GEOLOGY, dataset.objects))
    categories = [
        {"id": offset + class_id, "name": each.name, "supercategory": layer}
        for offset, layer, classes in layers
        for class_id, each in classes.items()
    ]
    start = {"info": {"description": dataset.scope.mine.name}, "licenses": [], "categories": categories}
    with path.open("wb") as file, tempfile.TemporaryFile() as images:
        file.write(msgspec.json.encode(start)[:-1] + b',\n"annotations":[')
        yield JsonList(images), JsonList(file)
        file.write(b'],\n"images":[')
        images.seek(0)
        shutil.copyfileobj(images, file)
        file.write(b"]}\n")


def _image(image_id: int, item: Item) -> dict[str, Any]:
    face, (width, height) = item.map, item.map.size
    place = {"face": face.name, "level": face.level, "heading": face.heading}
    return {"id": image_id, "file_name": item.photo_name, "width": width, "height": height, **place}
