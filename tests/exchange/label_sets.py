"""Small label sets on disk, and what became of them."""

import json

import numpy as np
from PIL import Image

from lithoface.geometry.document import Document
from lithoface.geometry.rasterising import rasterise
from lithoface.maps.masks import load_raster
from lithoface.maps.models import Face
from lithoface.mines.models import MapClass
from tests.support import SIZE, photo_bytes

SQUARE = [[10, 10], [50, 10], [50, 50], [10, 50]]
LABEL_MAP = "# label:color_rgb:parts:actions\nbackground:0,0,0::\nDacite:200,0,0::\nVein: white:0,0,200::\n"
SPECKS = np.random.default_rng(0).integers(0, 3, SIZE[::-1], np.uint8)
COLOURS = np.array([(0, 0, 0), (200, 0, 0), (0, 0, 200)], np.uint8)


def polygon(label, points=SQUARE, shape_type="polygon", **more):
    return {"label": label, "points": points, "shape_type": shape_type, **more}


def labelme(folder, *shapes, name="a.png", content=None, encoding="utf-8", **fields):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(content or photo_bytes())
    file = {"imagePath": name, "imageWidth": SIZE[0], "imageHeight": SIZE[1], "shapes": shapes, **fields}
    (folder / name).with_suffix(".json").write_text(json.dumps(file, ensure_ascii=False), encoding)
    return folder


def coco(folder, *annotations):
    for part in ("images", "labels"):
        (folder / part).mkdir()
    (folder / "images/a.png").write_bytes(photo_bytes())
    file = {
        "images": [{"id": 7, "file_name": "a.png", "width": SIZE[0], "height": SIZE[1]}],
        "categories": [{"id": 0, "name": "unused"}, {"id": 3, "name": "Dacite"}],
        "annotations": [{"image_id": 7, "category_id": 3, **annotation} for annotation in annotations],
    }
    (folder / "labels/all.json").write_text(json.dumps(file))
    return folder / "labels/all.json"


def masks(folder, mask, label_map=LABEL_MAP):
    for part in ("images", "masks"):
        (folder / part).mkdir()
    (folder / "images/a.jpg").write_bytes(photo_bytes(format="JPEG"))
    mask.save(folder / "masks/a.png")
    (folder / "labelmap.txt").write_bytes(label_map.encode())
    return folder


def indexed(values, colours):
    image = Image.fromarray(values)
    image.putpalette(colours.tobytes())
    return image


def pixels(face=None):
    face = face or Face.objects.get()
    if face.accepted.mask:
        return load_raster(face.accepted.mask)
    return rasterise(Document.from_json(face.accepted.document).regions, face.photo.size)


def boxes():
    names = dict(MapClass.objects.filter(kind="object").values_list("class_id", "name"))
    return [(names[each["class_id"]], each["box"]) for each in Face.objects.get().accepted.document["objects"]]


def domains():
    return list(MapClass.objects.filter(kind="domain").values_list("name", flat=True))


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
