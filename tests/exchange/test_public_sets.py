"""Files as other people's tools really wrote them."""

import json

import numpy as np
import pytest
import shapely

from lithoface.common.errors import Refusal
from lithoface.maps.models import Face
from lithoface.mines.models import MapClass
from lithoface.photos import files
from tests.exchange.label_sets import pixels, written
from tests.support import photo_bytes


def test_five_tools_agree_on_the_same_four_photos(public_data, run_import):
    tools = ("cvat1.1", "coco1.0", "voc1.1", "labelme", "yolo")
    for tool in tools:
        assert "4 new" in run_import(public_data / "formats/2label" / tool, "--mine", tool)

    def area(tool, photo, *names):
        classes = MapClass.objects.filter(mine__name=tool, kind="domain", name__in=names)
        return np.isin(pixels(Face.objects.get(mine__name=tool, name=photo)), [each.class_id for each in classes])

    def boxes(tool, photo):
        objects = Face.objects.get(mine__name=tool, name=photo).accepted.document["objects"]
        return [shapely.box(*each["box"]) for each in objects]

    def overlap(one, other):
        return (one & other).sum() / (one | other).sum()

    assert np.array_equal(area("coco1.0", "birds", "bird"), area("cvat1.1", "birds", "bird"))
    assert overlap(area("labelme", "birds", "bird"), area("cvat1.1", "birds", "bird")) > 0.85
    for tool in ("coco1.0", "voc1.1"):
        assert overlap(area(tool, "shapes", "ellipse"), area("cvat1.1", "shapes", "ellipse")) > 0.97
        assert boxes(tool, "strawberry") == boxes("cvat1.1", "strawberry")
    for tool in tools:
        [one], other = boxes("cvat1.1", "shapes"), boxes(tool, "shapes")[0]
        assert (one & other).area / (one | other).area > 0.85
        assert len(boxes(tool, "strawberry")) == 17


def test_a_roboflow_export_imports_though_two_of_its_splits_are_absent(public_data, run_import):
    report = run_import(public_data / "formats/roboflow-yolo")
    assert (
        report
        == "Photos: 12 new, 0 there already.\nNew labels: 0 regions, 0 masks, 12 boxes.\nNew object class: Rock\n"
    )
    box = Face.objects.get(name__startswith="R-102-").accepted.document["objects"][0]["box"]
    assert box == [532.75, 267.5, 562.25, 334.5]


@pytest.mark.parametrize("name", ["data_obb.json", "data_polygons.json"])
def test_label_studio_exports_import_once_their_photos_are_there(public_data, run_import, tmp_path, name):
    content = (public_data / "formats/label-studio" / name).read_bytes()
    with pytest.raises(Refusal, match=r'The photo "/image\d" was not found'):
        run_import(written(tmp_path, {name: content}))
    drawn = {task["data"]["image"][1:]: task["annotations"][0]["result"] for task in json.loads(content)}
    for photo, (first, *_) in drawn.items():
        written(tmp_path, {f"{photo}.jpg": photo_bytes((first["original_width"], first["original_height"]), "JPEG")})
    run_import(tmp_path)
    for photo, results in drawn.items():
        face = Face.objects.get(name=photo)
        shapes = [each["outline"] for each in face.accepted.document["objects"] if "outline" in each]
        shapes += [each["rings"][0] for each in face.accepted.document["regions"]]
        assert len(face.accepted.document["objects"] or shapes) == len(results)
        value = results[0]["value"]
        corner = np.array(value["points"][0] if "points" in value else [value["x"], value["y"]]) / 100 * face.photo.size
        assert np.abs(shapes[0] - corner).max(axis=1).min() <= 1 / 32


def test_one_photo_in_every_orientation_comes_in_upright(public_data, run_import):
    run_import(public_data / "exif-orientation")
    seen = np.array([files.pixels(face.photo, (45, 30)) for face in Face.objects.all()], float)
    assert [face.photo.size for face in Face.objects.all()] == [(1800, 1200)] * 9
    assert np.abs(seen - seen[0]).mean(axis=(1, 2, 3)).max() < 2


def test_rocks_show_on_a_belt_that_was_outlined_after_them(public_data, run_import):
    file = public_data / "conveyor-rocks/labels/val.json"
    run_import(file)
    content, belt = json.loads(file.read_text()), MapClass.objects.get(name="banda").class_id
    maps = {each["id"]: pixels(Face.objects.get(photo__file_name=each["file_name"][10:])) for each in content["images"]}
    rock_ids = [each["id"] for each in content["categories"] if each["name"] != "banda"]
    shown = []
    for each in content["annotations"]:
        if each["category_id"] in rock_ids:
            raster, ring = maps[each["image_id"]], np.reshape(each["segmentation"][0], (-1, 2))
            x, y = np.clip(ring.mean(axis=0), 0, np.array(raster.shape[::-1]) - 1).astype(int)
            shown.append(raster[y, x] not in (0, belt))
    assert np.mean(shown) > 0.98
