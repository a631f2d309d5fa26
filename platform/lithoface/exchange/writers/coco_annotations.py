"""One map as COCO annotations. A ring's stored text is passed on as it is, which halves the time of an export."""

from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import coco_text
from lithoface.exchange.writers.dataset import Item
from lithoface.geometry.document import Corners

# Domains and object classes are numbered apart, and COCO has one list for both.
OBJECTS_FROM = 1000


class Region(msgspec.Struct):
    class_id: int
    rings: list[msgspec.Raw]


class Object(msgspec.Struct):
    class_id: int
    box: Corners
    outline: msgspec.Raw = msgspec.Raw()


class Map(msgspec.Struct):
    regions: list[Region]
    objects: list[Object]


def annotations_of(item: Item) -> Iterator[dict[str, Any]]:
    stored, size = msgspec.json.decode(item.map.json, type=Map), item.map.size
    if item.map.mask or any(len(region.rings) > 1 for region in stored.regions):
        for class_id, area in item.areas(holes_as_pixels=True):
            if isinstance(area, Patch):
                runs = {"size": size[::-1], "counts": coco_text(area, size)}
                yield _annotation(class_id, runs, int(area.pixels.sum()), area.box)
    rings = [(region.class_id, region.rings[0]) for region in stored.regions if len(region.rings) == 1]
    rings += [(OBJECTS_FROM + each.class_id, each.outline) for each in stored.objects if each.outline]
    if rings:
        yield from _polygons(rings)
    for each in stored.objects:
        if not each.outline:
            x0, y0, x1, y1 = each.box
            yield _annotation(OBJECTS_FROM + each.class_id, [], (x1 - x0) * (y1 - y0), each.box)


def _polygons(rings: list[tuple[int, msgspec.Raw]]) -> Iterator[dict[str, Any]]:
    """All are measured at once, since a call to NumPy costs more than one ring's sums."""
    texts = [bytes(ring).translate(None, b"[] ") for _, ring in rings]
    flat = msgspec.json.decode(b"[%b]" % b",".join(texts), type=list[float])
    xs, ys = np.fromiter(flat, float, len(flat)).reshape(-1, 2).T
    counts = np.array([text.count(b",") // 2 + 1 for text in texts])
    ends = counts.cumsum()
    starts, following = ends - counts, np.arange(1, len(xs) + 1)
    following[ends - 1] = starts
    areas = abs(np.add.reduceat(xs * ys[following] - xs[following] * ys, starts)) / 2
    sides = [limit.reduceat(axis, starts).tolist() for limit in (np.minimum, np.maximum) for axis in (xs, ys)]
    for (category_id, _), text, area, box in zip(rings, texts, areas.tolist(), zip(*sides, strict=True), strict=True):
        yield _annotation(category_id, msgspec.Raw(b"[[%b]]" % text), area, box)


def _annotation(category_id: int, segmentation: Any, area: float, box: Corners) -> dict[str, Any]:
    x0, y0, x1, y1 = box
    # Trainers pass over a crowd, so run lengths are not marked as one.
    bbox = (x0, y0, x1 - x0, y1 - y0)
    return {"category_id": category_id, "iscrowd": 0, "area": area, "bbox": bbox, "segmentation": segmentation}
