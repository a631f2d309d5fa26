"""The pilot: 500 generated faces. Its seed and its test headings are frozen, and no setting was chosen on them."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from lithoface.demo.generator import DOMAINS, GeneratedMine, ObjectClass
from ml_worker.data import Box, PixelSource, Rules, Sample, Size

SEED = 2027
HEADINGS, FACES_PER_HEADING = 20, 25
TEST_HEADINGS = (2, 7, 11, 18)
SIZE = (1024, 768)
# A new mine's own.
RULES = Rules({1: "downweight", 2: "downweight", 3: "downweight", 4: "mask", 5: "mask", 6: "mask"})
OBJECT_NAMES = {each.value: each.name.replace("_", " ").capitalize() for each in ObjectClass}


@cache
def mine() -> GeneratedMine:
    return GeneratedMine(SEED, HEADINGS, FACES_PER_HEADING)


def headings(folder: Path) -> tuple[list[Path], list[Path]]:
    """The folders of the training headings and of the test headings, which are written on first use."""
    folders = [folder / "faces" / ("test" if n in TEST_HEADINGS else "train") / f"{n:02}" for n in range(HEADINGS)]
    if not folders[0].exists():
        with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
            list(pool.map(_write_heading, folders))
    return [each for each in folders if each.parent.name == "train"], [folders[n] for n in TEST_HEADINGS]


def pairs(folders: list[Path]) -> list[tuple[Path, Path]]:
    """Each photo with its mask."""
    photos = [photo for folder in folders for photo in sorted((folder / "images").iterdir())]
    return [(photo, photo.parent.with_name("masks") / f"{photo.stem}.png") for photo in photos]


def samples(folders: list[Path]) -> list[Sample]:
    """With their domains only."""
    return [
        Sample(photo.stem, SIZE, _file(photo), _file(mask), None, group=photo.parents[1].name)
        for photo, mask in pairs(folders)
    ]


def source(pixels: np.ndarray) -> PixelSource:
    return lambda size: cv2.resize(pixels, size, interpolation=cv2.INTER_NEAREST_EXACT)


def write_face(folder: Path, index: int, size: Size) -> tuple[Path, list[Box]]:
    face = mine().render(mine().faces[index], size)
    photo, mask = folder / "images" / f"{index:03}.jpg", folder / "masks" / f"{index:03}.png"
    for path in (photo, mask):
        path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(face.image).save(photo, quality=92)
    Image.fromarray(face.labels).save(mask)
    rows = [f"{name}:{n},{n},{n}::" for n, name in enumerate(["background", *(each.name for each in DOMAINS)])]
    (folder / "labelmap.txt").write_text("\n".join(rows))
    return photo, [Box(int(class_id), *corners) for class_id, *corners in face.boxes]


def _write_heading(folder: Path) -> None:
    cv2.setNumThreads(1)
    first = int(folder.name) * FACES_PER_HEADING
    images, annotations = [], []
    for index in range(first, first + FACES_PER_HEADING):
        photo, boxes = write_face(folder, index, SIZE)
        images.append({"id": index, "file_name": f"images/{photo.name}", "width": SIZE[0], "height": SIZE[1]})
        for box in boxes:
            corner_and_sides = [box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0]
            annotations.append({"image_id": index, "category_id": box.class_id, "bbox": corner_and_sides})
    categories = [{"id": class_id, "name": name} for class_id, name in OBJECT_NAMES.items()]
    (folder / "boxes.json").write_text(
        json.dumps({"images": images, "annotations": annotations, "categories": categories})
    )


def _file(path: Path) -> PixelSource:
    return lambda size: source(np.asarray(Image.open(path)))(size)
