"""labelme: a JSON file beside each photo, in a folder for each part of the split."""

import base64
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from PIL import Image

from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.patches import Patch
from lithoface.exchange.seams import one_ring
from lithoface.exchange.writers.dataset import Dataset, Item, made
from lithoface.exports.scope import Progress, Scope
from lithoface.maps.masks import png

# The first with mask shapes.
VERSION = "5.4.0"


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    dataset = Dataset(scope, progress)
    names = dict.fromkeys(each.name for each in (*dataset.domains.values(), *dataset.objects.values()))
    (folder / "labels.txt").write_text("".join(f"{name}\n" for name in names), "utf-8")
    for item in dataset:
        width, height = item.map.size
        photo = {"imagePath": item.photo_name, "imageData": None, "imageHeight": height, "imageWidth": width}
        content: dict[str, Any] = {"version": VERSION, "flags": {}, "shapes": list(_shapes(item, dataset)), **photo}
        (made(folder / item.part) / f"{item.map.stem}.json").write_bytes(msgspec.json.encode(content))
        dataset.add_photo(item, folder / item.part)
    return dataset.summary()


def _shapes(item: Item, dataset: Dataset) -> Iterator[dict[str, Any]]:
    for class_id, area in item.areas(holes_as_pixels=False):
        name = dataset.domains[class_id].name
        if isinstance(area, Patch):
            x0, y0, x1, y1 = area.box
            mask = base64.b64encode(png(Image.fromarray(area.pixels))).decode()
            yield _shape(name, "mask", [(x0, y0), (x1 - 1, y1 - 1)], mask=mask)
        else:
            yield _shape(name, "polygon", one_ring(area.rings))
    for each in item.map.document.objects:
        name = dataset.objects[each.class_id].name
        if each.outline:
            yield _shape(name, "polygon", each.outline, flags={NOT_GEOLOGY: True})
        else:
            yield _shape(name, "rectangle", [each.box[:2], each.box[2:]])


def _shape(label: str, shape_type: str, points: Any, **more: Any) -> dict[str, Any]:
    return {"label": label, "points": points, "group_id": None, "shape_type": shape_type, "flags": {}, **more}
