"""Exports as other tools read them, and their split."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
import yaml
from PIL import Image
from pycocotools import mask as coco_masks
from pycocotools.coco import COCO

from lithoface.geometry.document import Document
from lithoface.learning import splits
from lithoface.learning.labels import teaching_labels
from lithoface.learning.models import Assignment
from lithoface.mines.classes import create_class, update_class
from lithoface.mines.models import Heading
from tests.exchange.label_sets import pixels
from tests.exchange.mapped import FACES, add_mapped, export, mapped_mine
from tests.support import SIZE, TWO_DOMAINS, photo_bytes

# In a process of its own, since importing ultralytics changes Pillow and torch.
COUNT_WITH_ULTRALYTICS = """
import json, sys
from ultralytics.utils import SETTINGS
SETTINGS.update(sync=False)
from ultralytics.data import YOLODataset, utils
utils.check_font = lambda *_: None  # It would download one.
counts = {}
for layer, task in (("domains", "segment"), ("objects", "detect")):
    data = utils.check_det_dataset(f"{sys.argv[1]}/{layer}/data.yaml", autodownload=False)
    for folder in {data[part] for part in ("train", "val", "test") if data.get(part)}:
        for labels in YOLODataset(folder, data=data, task=task, augment=False).labels:
            for index in labels["cls"].ravel():
                key = f"{layer} {data['names'][int(index)]}"
                counts[key] = counts.get(key, 0) + 1
print(json.dumps(counts))
"""


def test_pycocotools_finds_every_shape_and_the_holes_stay_empty(db, tmp_path):
    mine, faces, with_holes = mapped_mine(), 0, 0
    for path in export(mine, "coco", tmp_path).glob("annotations/*.json"):
        coco = COCO(path)
        for image in coco.dataset["images"]:
            face, faces = mine.faces.get(name=image["face"]), faces + 1
            assert (tmp_path / "images" / path.stem.removeprefix("instances_") / image["file_name"]).is_file()
            drawn, truth = Document.from_json(face.accepted.document), pixels(face)
            domains = [each for each in coco.imgToAnns[image["id"]] if each["category_id"] < 1000]
            assert len(coco.imgToAnns[image["id"]]) - len(domains) == len(drawn.objects)
            assert len(domains) == (4 if face.accepted.mask else len(drawn.regions))
            painted = np.zeros_like(truth)
            for each in domains:
                painted[coco.annToMask(each) > 0] = each["category_id"]
                if isinstance(runs := each["segmentation"], dict):
                    with_holes += 1
                    assert (truth[coco.annToMask(each) > 0] == each["category_id"]).all()
                    assert [each["area"], *each["bbox"]] == [coco_masks.area(runs), *coco_masks.toBbox(runs)]
            # pycocotools rounds a polygon's vertices to fifths of a pixel.
            assert (painted == truth).mean() > 0.98
            simple = [region.polygon() for region in drawn.regions if len(region.rings) == 1]
            assert [(each["area"], each["bbox"][:2]) for each in domains if isinstance(each["segmentation"], list)] == [
                (pytest.approx(polygon.area), list(polygon.bounds[:2])) for polygon in simple
            ]
    assert faces == FACES
    assert with_holes > 5


def test_ultralytics_passes_over_no_label(db, tmp_path):
    mine, expected = mapped_mine(), {}
    export(mine, "yolo", tmp_path / "set")
    for layer in ("domains", "objects"):
        names = yaml.safe_load((tmp_path / "set" / layer / "data.yaml").read_bytes())["names"]
        for path in (tmp_path / "set" / layer).rglob("*.txt"):
            for line in path.read_text().splitlines():
                key = f"{layer} {names[int(line.split()[0])]}"
                expected[key] = expected.get(key, 0) + 1
    offline = {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "false", "ULTRALYTICS_SAFE_LOAD": "1"}
    environment = os.environ | offline | {"YOLO_CONFIG_DIR": str(tmp_path), "YOLO_VERBOSE": "false"}
    command = [sys.executable, "-c", COUNT_WITH_ULTRALYTICS, tmp_path / "set"]
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1]) == expected
    assert (len(expected), expected["objects Mesh"]) == (6, 3)


def test_class_ids_stay_when_classes_are_added_renamed_and_retired(mine, tmp_path):
    def ids(folder):
        [path] = export(mine, "coco", folder / "coco").glob("annotations/*.json")
        names = yaml.safe_load((export(mine, "yolo", folder / "yolo") / "domains/data.yaml").read_bytes())["names"]
        return {each["id"]: each["name"] for each in json.loads(path.read_bytes())["categories"]}, names

    add_mapped(mine, photo_bytes(), "a.png", Document.from_json(TWO_DOMAINS))
    assert ids(tmp_path / "before")[0].items() >= {1: "Andesite", 2: "Vein", 3: "Breccia", 1001: "Mesh"}.items()
    update_class(mine.classes.get(name="Andesite"), name="Tuff", retired=True)
    create_class(mine, "domain", "Aplite")
    coco, yolo = ids(tmp_path / "after")
    assert coco.items() >= {1: "Tuff", 2: "Vein", 3: "Breccia", 4: "Aplite", 1001: "Mesh"}.items()
    assert yolo == {0: "Tuff", 1: "Vein", 2: "Breccia", 3: "Aplite"}


def test_the_split_is_that_of_training_and_unaccepted_maps_stay_out_of_it(mine, geologist, tmp_path):
    def parts(folder, **choices):
        files = export(mine, "labelme", tmp_path / folder, with_photos=False, **choices).glob("*/*.json")
        return {path.name.split("-")[0]: path.parent.name for path in files}

    for number in range(12):
        add_mapped(mine, photo_bytes(), f"{number}.png", Document.from_json(TWO_DOMAINS), heading=f"H{number // 2}")
    chosen = splits.split(mine.pk, teaching_labels(mine))
    expected = {
        mine.faces.get(pk=each.face_id).name: part.replace("validation", "val")
        for part in chosen
        for each in chosen[part]
    }
    assert set(expected.values()) == {"train", "val", "test"}
    assert parts("before") == expected
    assert not Assignment.objects.exists()
    for heading in Heading.objects.all():
        assert parts(heading.name, heading=heading).items() <= expected.items()

    splits.keep(chosen)
    for number in range(12, 18):
        add_mapped(mine, photo_bytes(), f"{number}.png", Document.from_json(TWO_DOMAINS))
    geologist.save(geologist.upload())
    assert parts("after", with_unaccepted=True).items() >= (expected | {"face": "unaccepted"}).items()


def test_a_photo_that_other_tools_would_misread_leaves_as_plain_jpeg(mine, tmp_path):
    grey = Image.new("RGB", SIZE, (128, 128, 128))
    photos = {"deep.tif": Image.fromarray(np.full(SIZE[::-1], 2**15, np.uint16)), "ink.jpg": grey.convert("CMYK")}
    for name, photo in (photos | {"phone.heic": grey}).items():
        photo.save(tmp_path / name)
        add_mapped(mine, (tmp_path / name).read_bytes(), name, Document.from_json(TWO_DOMAINS))
    exported = [Image.open(path) for path in export(mine, "coco", tmp_path / "out").glob("images/*/*")]
    assert [(each.format, each.mode, each.size) for each in exported] == [("JPEG", "RGB", SIZE)] * 3
    assert np.abs(np.array(exported, int) - 128).max() <= 2
