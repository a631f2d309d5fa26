"""Two data sets for ultralytics: the domains as segments, and the objects as boxes."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import yaml

from lithoface.exchange.seams import one_ring
from lithoface.exchange.writers.dataset import FOLDERS, Dataset, Item, made
from lithoface.exports.scope import Progress, Scope
from lithoface.geometry.vectorising import vectorise
from lithoface.maps.masks import load_raster
from lithoface.mines.models import MapClass

# Enough to find each vertex again on the 1/16 px grid of the widest photo.
DECIMALS = 8


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    dataset = Dataset(scope, progress)
    parts = defaultdict(set)
    for item in dataset:
        # Many people draw one layer only, so a map without the other is no example of its absence.
        for layer, lines in (("domains", _segments(item)), ("objects", _boxes(item))):
            if lines:
                parts[layer].add(item.part)
                (made(folder / layer / "labels" / item.part) / f"{item.map.stem}.txt").write_bytes(b"".join(lines))
                dataset.add_photo(item, folder / layer / "images" / item.part)
    for layer, classes in (("domains", dataset.domains), ("objects", dataset.objects)):
        if parts[layer]:
            (folder / layer / "data.yaml").write_text(_description(parts[layer], classes), "utf-8")
    return dataset.summary()


def _segments(item: Item) -> list[bytes]:
    face = item.map
    regions = vectorise(load_raster(face.mask), face.size) if face.mask else face.document.regions
    return [_line(region.class_id, np.array(one_ring(region.rings)) / face.size) for region in regions]


def _boxes(item: Item) -> list[bytes]:
    corners = [(each.class_id, np.reshape(each.box, (2, 2)) / item.map.size) for each in item.map.document.objects]
    return [_line(class_id, np.array([(low + high) / 2, high - low])) for class_id, (low, high) in corners]


def _line(class_id: int, shares: np.ndarray) -> bytes:
    # Several times quicker than formatting each number.
    numbers = msgspec.json.encode([class_id - 1, *shares.round(DECIMALS).ravel().tolist()])
    return numbers[1:-1].replace(b",", b" ") + b"\n"


def _description(parts: set[str], classes: dict[int, MapClass]) -> str:
    paths = {part: f"images/{part}" for part in FOLDERS.values() if part in parts}
    # ultralytics refuses a data set that lacks either.
    stand_ins = {part: f"images/{'train' if 'train' in parts else min(parts)}" for part in ("train", "val")}
    warning = "" if stand_ins.keys() <= parts else "# Too few photos to split: a score on `val` means nothing.\n"
    names = {class_id - 1: each.name for class_id, each in classes.items()}
    return warning + yaml.safe_dump(stand_ins | paths | {"names": names}, allow_unicode=True, sort_keys=False)
