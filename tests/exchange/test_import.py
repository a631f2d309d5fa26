import base64
import io
import json
import shutil

import numpy as np
import pytest
import shapely
from PIL import ExifTags, Image, ImageOps
from pycocotools import mask as coco_masks

from lithoface.common.errors import Refusal
from lithoface.maps.models import Face, Revision
from lithoface.mines.models import MapClass, Membership
from tests.exchange.label_sets import (
    COLOURS,
    LABEL_MAP,
    SPECKS,
    SQUARE,
    boxes,
    coco,
    domains,
    indexed,
    labelme,
    masks,
    pixels,
    polygon,
)
from tests.support import SIZE, Person, photo_bytes


def test_polygons_are_domains_boxes_are_objects_and_the_later_shape_cuts_the_earlier(tmp_path, run_import):
    over = polygon("Vein", [[30, -5], [200, -5], [200, 30], [30, 30]])
    line = polygon("Fault", [[0, 0], [9, 9]], "line")
    report = run_import(
        labelme(tmp_path, polygon("Dacite"), over, polygon(" mesh", [[9, 8], [1, 2]], "rectangle"), line)
    )
    assert domains() == ["Dacite", "Vein"]
    assert np.bincount(pixels().ravel())[1:].tolist() == [40 * 40 - 20 * 20, 66 * 30]
    assert boxes() == [("Mesh", [1, 2, 9, 8])]
    assert 'passed over the line "Fault"' in report
    assert Face.objects.get().state == "accepted"


def test_importing_twice_adds_nothing_and_a_second_layer_joins_the_first(tmp_path, run_import):
    labelme(tmp_path, polygon("Dacite"))
    run_import(tmp_path)
    assert "0 new, 1 there already" in run_import(tmp_path)
    assert Revision.objects.count() == 1
    run_import(tmp_path, "--as", "objects")
    assert (np.count_nonzero(pixels()), boxes()) == (1600, [("Dacite", [10, 10, 50, 50])])


@pytest.mark.parametrize(
    "variant",
    [
        {"imagePath": "..\\fotos\\GALERI\u0301A.PNG"},
        {"imagePath": "C:\\Users\\ana\\renamed since.jpg"},
        {"encoding": "utf-8-sig"},
        {"encoding": "utf-16"},
        {"imageWidth": "96", "imageHeight": "64"},
    ],
    ids=str,
)
def test_labels_find_their_photo_however_the_file_was_saved(tmp_path, run_import, variant):
    run_import(labelme(tmp_path, polygon("Silícea"), name="galería.png", **variant))
    assert (domains(), np.count_nonzero(pixels())) == (["Silícea"], 1600)


@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
@pytest.mark.parametrize("as_mask", [False, True])
def test_labels_drawn_on_a_sideways_photo_are_turned_with_it(tmp_path, run_import, orientation, as_mask):
    stored = Image.new("L", SIZE)
    stored.paste(1, (10, 10, 50, 30))
    stored.getexif()[ExifTags.Base.Orientation] = orientation
    patch = io.BytesIO()
    Image.new("1", (40, 20), 1).save(patch, "PNG")
    area = polygon("Dacite", [[10, 10], [50, 10], [50, 30], [10, 30]])
    if as_mask:
        area = polygon("Dacite", [[10, 10], [49, 29]], "mask", mask=base64.b64encode(patch.getvalue()).decode())
    content = photo_bytes(format="JPEG", exif=stored.getexif())
    run_import(
        labelme(tmp_path, area, polygon("Lamp", [[10, 10], [50, 30]], "rectangle"), name="a.jpg", content=content)
    )
    upright = ImageOps.exif_transpose(stored)
    assert (pixels() == np.asarray(upright)).all()
    assert boxes() == [("Lamp", list(upright.getbbox()))]


def test_bad_files_are_named_leave_nothing_behind_and_do_not_stop_the_rest(tmp_path, run_import, capsys):
    labelme(tmp_path, polygon("Good"))
    labelme(tmp_path, polygon("Cut"), name="cut.png", content=photo_bytes()[:-900])
    labelme(tmp_path, polygon("Resized"), name="resized.png", imageWidth=960)
    (tmp_path / "half.json").write_text('{"shapes": [')
    with pytest.raises(Refusal, match="3 files were not imported"):
        run_import(tmp_path)
    causes = capsys.readouterr().err
    for cause in (
        "cut.png: The image is damaged",
        "drawn at 960 x 64 pixels, but it is 96 x 64",
        "half.json: It is not valid",
    ):
        assert cause in causes
    assert (domains(), Face.objects.count()) == (["Good"], 1)


def test_an_import_never_replaces_a_map_drawn_here(tmp_path, run_import, geologist):
    content = photo_bytes()
    geologist.save(geologist.upload(content))
    geologist.mine.key = "imported"
    geologist.mine.save()
    with pytest.raises(Refusal, match="their map was kept"):
        run_import(labelme(tmp_path, polygon("Dacite"), content=content))


def test_coco_polygons_are_domains_unless_asked_for_as_objects(tmp_path, run_import):
    file = coco(tmp_path, {"segmentation": [np.ravel(SQUARE).tolist()], "bbox": [10, 10, 40, 60]})
    run_import(file)
    assert (domains(), np.count_nonzero(pixels())) == (["Dacite"], 1600)
    run_import(file, "--as", "objects")
    assert boxes() == [("Dacite", [10, 10, 50, 64])]


@pytest.mark.parametrize("compressed", [True, False])
def test_coco_run_lengths_keep_every_pixel(tmp_path, run_import, compressed):
    area = SPECKS == 1
    edges = np.flatnonzero(np.diff(area.ravel("F"), prepend=False, append=~area[-1, -1]))
    counts = (
        coco_masks.encode(np.asfortranarray(area))["counts"].decode()
        if compressed
        else np.diff(edges, prepend=0).tolist()
    )
    run_import(coco(tmp_path, {"segmentation": {"size": SIZE[::-1], "counts": counts}}))
    assert (pixels() == area).all()


@pytest.mark.parametrize(
    ("annotation", "cause"),
    [
        ({"segmentation": [[1, 2, 3, 4, 5, 6, 7]]}, "odd number"),
        ({"bbox": [0, 0, float("nan"), 5]}, r"\$.annotations\[0\].bbox\[2\]"),
        ({"bbox": [0, 0, 5, 5], "category_id": 9}, "does not list"),
        ({"segmentation": {"size": [64, 96], "counts": [5, 10**7]}}, "does not cover"),
        ({"segmentation": {"size": [64, 96], "counts": "52"}}, "damaged"),
    ],
)
def test_a_bad_coco_file_is_refused_with_its_cause(tmp_path, run_import, annotation, cause):
    with pytest.raises(Refusal, match=cause):
        run_import(coco(tmp_path, annotation))
    assert not Face.objects.exists()


@pytest.mark.parametrize(
    ("mask", "label_map"),
    [
        (indexed(SPECKS, COLOURS), LABEL_MAP),
        (indexed(2 - SPECKS, COLOURS[::-1]), LABEL_MAP),
        (Image.fromarray(SPECKS), "\ufeff" + LABEL_MAP.replace("\n", "\r\n\r\n")),
        (Image.fromarray(SPECKS), "Background\nDacite\nVein: white"),
        (Image.fromarray(COLOURS[SPECKS]), LABEL_MAP),
    ],
    ids=["indexed", "palette reordered", "grey, saved on Windows", "names alone", "colours"],
)
def test_a_mask_keeps_every_pixel(tmp_path, run_import, mask, label_map):
    run_import(masks(tmp_path, mask, label_map))
    assert domains() == ["Dacite", "Vein: white"]
    assert (pixels() == SPECKS).all()


@pytest.mark.parametrize(
    ("values", "cause"),
    [(SPECKS * 4, "the value 4"), ((SPECKS > 0) * np.uint8(255), "the value 255"), (SPECKS[:32], "drawn at 96 x 32")],
)
def test_a_mask_that_does_not_fit_is_refused(tmp_path, run_import, values, cause):
    with pytest.raises(Refusal, match=cause):
        run_import(masks(tmp_path, Image.fromarray(values)))


@pytest.mark.parametrize(
    ("label_map", "line"),
    [
        ("My classes\n" + LABEL_MAP, "My classes"),
        ("background:0,0::\nA:1,1,1::", "background:0,0::"),
        ("1: A\n2: B", "1: A"),
        ("background:0;0;0::\nA:1;1;1::", "background:0;0;0::"),
    ],
)
def test_a_label_map_whose_values_are_in_doubt_is_refused(tmp_path, run_import, label_map, line):
    with pytest.raises(Refusal, match=f'Its line "{line}"'):
        run_import(masks(tmp_path, Image.fromarray(SPECKS), label_map))


def test_masks_without_a_label_map_wait_until_somebody_names_their_values(tmp_path, run_import):
    (masks(tmp_path, Image.fromarray(SPECKS)) / "labelmap.txt").unlink()
    with pytest.raises(Refusal, match=r"no labelmap\.txt"):
        run_import(tmp_path)
    assert not Face.objects.exists()
    run_import(tmp_path, "--class", "value 1=Dacite", "--class", "value 2=Vein")
    assert (Face.objects.get().photo.file_name, domains()) == ("a.jpg", ["Dacite", "Vein"])
    assert (pixels() == SPECKS).all()


def test_a_mask_becomes_polygons_only_when_somebody_revises_it(tmp_path, run_import, geologist):
    run_import(masks(tmp_path, Image.fromarray(SPECKS)))
    face = Face.objects.get()
    Membership.objects.create(mine=face.mine, user=geologist.user, role="geologist")
    person = Person(geologist.user, face.mine)
    shown = person.call("GET", person.map(face.pk)["mask_url"])
    assert (np.asarray(Image.open(io.BytesIO(shown.content))) == SPECKS).all()
    reopened = person.ok("POST", f"faces/{face.pk}/reopen")
    assert reopened["mask_url"] is None
    assert {region["class_id"] for region in reopened["document"]["regions"]} == {1, 2}
    assert person.submit(face.pk, reopened["document"])["state"] == "in_review"


def test_a_zip_reads_like_its_folder(tmp_path, run_import):
    labelme(tmp_path / "set", polygon("Dacite"))
    (tmp_path / "set/._a.png").write_bytes(b"left by macOS")
    run_import(shutil.make_archive(tmp_path / "set", "zip", tmp_path / "set"))
    assert np.count_nonzero(pixels()) == 1600


def test_the_public_core_boxes_import_pixel_for_pixel(public_data, run_import):
    run_import(public_data / "core-boxes/train")
    assert (domains(), Face.objects.count()) == (["rock 1", "rock 2", "rock 3", "box"], 6)
    for face in Face.objects.all():
        assert (pixels(face) == np.asarray(Image.open(public_data / f"core-boxes/train/masks/{face.name}.png"))).all()


def test_the_public_conveyor_photos_keep_every_box(public_data, run_import):
    file = public_data / "conveyor-rocks/labels/val.json"
    run_import(file, "--as", "objects")
    stored = sum(len(face.accepted.document["objects"]) for face in Face.objects.all())
    assert (Face.objects.count(), stored) == (31, len(json.loads(file.read_text())["annotations"]))


def test_the_public_pit_faces_keep_every_polygon(public_data, run_import):
    run_import(public_data / "pit-faces")
    assert Face.objects.count() == 4
    for face in Face.objects.all():
        drawn = json.loads((public_data / f"pit-faces/{face.name}.json").read_text())["shapes"]
        found = pixels(face)
        for shape in drawn:
            x, y = shapely.Polygon(shape["points"]).buffer(0).point_on_surface().coords[0]
            assert MapClass.objects.get(kind="domain", class_id=found[int(y), int(x)]).name == shape["label"]


def test_core_sorted_into_folders_takes_their_names_from_edge_to_edge(run_import, tmp_path):
    for name in ("Dacite/a.png", "batch 2/dacite /b.png", "Vein/c.png", "loose.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(photo_bytes())
    assert "1 photos are in no rock type's folder" in run_import(tmp_path, "--core")
    areas = {face.name: face.accepted and face.accepted.domain_areas for face in Face.objects.filter(kind="core")}
    assert areas == {"a": {"1": 96 * 64}, "b": {"1": 96 * 64}, "c": {"2": 96 * 64}, "loose": None}


def test_folders_name_no_rock_for_faces_or_beside_label_files(run_import, tmp_path):
    labelme(tmp_path / "images", polygon("Dacite"))
    (tmp_path / "images/bare.png").write_bytes(photo_bytes())
    run_import(tmp_path, "--core")
    (tmp_path / "images/a.json").unlink()
    assert "add --core" in run_import(tmp_path)
    assert [each.name for each in MapClass.objects.filter(kind="domain")] == ["Dacite"]


def test_faces_can_be_imported_into_a_heading(run_import, tmp_path):
    run_import(labelme(tmp_path, polygon("Dacite")), "--level", "1200", "--heading", " Norte")
    heading = Face.objects.get().heading
    assert (heading.level.name, heading.name) == ("1200", "Norte")
