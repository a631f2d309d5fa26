"""One drawing as each tool writes it, and what each can say beyond that."""

import base64
import hashlib
import io
import json

import numpy as np
import pytest
from PIL import Image

from lithoface.common.errors import Refusal
from lithoface.maps.models import Face, Revision
from lithoface.mines.models import Mine
from tests.exchange.label_sets import COLOURS, SPECKS, boxes, coco, domains, labelme, pixels, polygon, written
from tests.support import photo_bytes

# "Sílice" over 24..72 by 16..48 of a 96 x 64 photo, and a box round mesh over 0..48 by 0..16.
AREA = np.pad(np.ones((32, 48), np.uint8), ((16, 16), (24, 24)))
VOC_BOX = (
    "<object><name>mesh</name><bndbox><xmin>0</xmin><ymin>0</ymin><xmax>48</xmax><ymax>16</ymax></bndbox></object>"
)
VOC = f"<annotation><filename>renamed.jpg</filename><size><width>0</width></size>{VOC_BOX}</annotation>"
YOLO = "1 0.25 0.25 0.75 0.25 0.75 0.75 0.25 0.75\r\n\r\n0\t0.25 0.125 0.5 2.5e-1\r\n"
STUDIO_BOX = ("rectanglelabels", "mesh", {"x": 0, "y": 0, "width": 50, "height": 25})


def png(values):
    Image.fromarray(values).save(encoded := io.BytesIO(), "PNG")
    return encoded.getvalue()


def cvat(*shapes):
    return f'<annotations><image name="galería.png" width="96" height="64">{"".join(shapes)}</image></annotations>'


def annotation(*results, **fields):
    size = {"original_width": 96, "original_height": 64}
    return {
        "result": [{"type": kind, "value": {kind: [name], **rest}, **size} for kind, name, rest in results],
        **fields,
    }


def studio(*annotations):
    return json.dumps([{"data": {"image": "/data/upload/3/0a1b2c3d-galer%C3%ADa.png"}, "annotations": annotations}])


def brush(area):
    """Each row's first pixel is spelt out byte by byte, and the rest are runs."""
    bits = f"{area.size * 4:032b}{7:05b}{2:04b}{3:04b}{7:04b}{15:04b}"
    for row in area * 255:
        bits += f"000{3:03b}" + f"{0:024b}{row[0]:08b}"
        for run in np.split(row[1:], np.flatnonzero(np.diff(row[1:])) + 1):
            bits += f"111{len(run) * 4 - 1:016b}{run[0]:08b}"
    return np.packbits([int(bit) for bit in bits]).tolist()


CVAT_BOX = '<box label="mesh" xtl="0" ytl="0" xbr="48" ybr="16"/>'
DRAWINGS = {
    "CVAT polygon": {"annotations.xml": cvat('<polygon label="Sílice" points="24,16;72,16;72,48;24,48"/>', CVAT_BOX)},
    "CVAT mask": {
        "annotations.xml": cvat(
            '<mask label="Sílice" rle="48, 1536" left="24" top="15" width="48" height="33"/>', CVAT_BOX
        )
    },
    "YOLO from Roboflow": {"data.yaml": "train: ../absent\nnames: [mesh, Sílice]", "labels/galería.txt": YOLO},
    "YOLO by number": {"mine.yml": "names:\n  1: Sílice\n  0: mesh".encode("utf-16"), "labels/galería.txt": YOLO},
    "YOLO from Windows": {"classes.txt": "mesh\r\nSílice\r\n\r\n".encode("cp1252"), "images/GALERÍA.TXT": YOLO},
    "VOC": {
        "Annotations/galería.xml": VOC,
        "SegmentationClass/galería.png": png(COLOURS[AREA]),
        "SegmentationObject/galería.png": png(AREA),
        "labelmap.txt": "background:0,0,0::\nSílice:200,0,0::",
    },
    "Roboflow masks": {
        "images/galería_mask.png": png(AREA),
        "images/_classes.csv": "Pixel Value;Class\n0; background;\n1, Sílice",
        "galería.xml": VOC,
    },
    "Label Studio polygon": {
        "export.json": studio(
            annotation(("polygonlabels", "Old", {"points": [[0, 0], [9, 0], [9, 9]]}), updated_at="2024"),
            annotation(
                ("polygonlabels", "Sílice", {"points": [[25, 25], [75, 25], [75, 75], [25, 75]]}),
                STUDIO_BOX,
                updated_at="2025",
            ),
            annotation(updated_at="2026", was_cancelled=True),
        )
    },
    "Label Studio brush": {
        "export.json": studio(annotation(("brushlabels", "Sílice", {"rle": brush(AREA)}), STUDIO_BOX))
    },
}


def with_photo(folder, files):
    # The accent is a character of its own, as macOS writes it.
    return written(folder, {"images/galeri\u0301a.png": photo_bytes(), **files})


@pytest.mark.parametrize("name", DRAWINGS)
def test_each_format_is_recognised_finds_its_accented_photo_and_adds_nothing_twice(name, tmp_path, run_import):
    assert "neither" not in run_import(with_photo(tmp_path, DRAWINGS[name]))
    assert (domains(), boxes()) == (["Sílice"], [("Mesh", [0, 0, 48, 16])])
    assert (pixels() == AREA).all()
    run_import(tmp_path)
    assert Revision.objects.count() == 1


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("a.xml", cvat('<box label="mesh" xtl="20" ytl="20" xbr="50" ybr="30" rotation="90"/>')),
        (
            "a.json",
            studio(
                annotation(
                    (*STUDIO_BOX[:2], {"x": 4000 / 96, "y": 15.625, "width": 31.25, "height": 15.625, "rotation": 90})
                )
            ),
        ),
    ],
    ids=["CVAT about its centre", "Label Studio about its corner"],
)
def test_a_turned_box_keeps_its_outline(tmp_path, run_import, file, content):
    run_import(with_photo(tmp_path, {file: content}))
    assert boxes() == [("Mesh", [30, 10, 40, 40])]
    assert len(Face.objects.get().accepted.document["objects"][0]["outline"]) == 4


def test_cvat_stacks_by_z_order_and_a_polygon_that_crosses_itself_keeps_both_halves(tmp_path, run_import):
    bow = '<polygon label="Bow" z_order="1" points="0,0;40,40;40,0;0,40"/>'
    run_import(with_photo(tmp_path, {"a.xml": cvat(bow, '<polygon label="Under" points="0,0;40,0;40,40;0,40"/>')}))
    assert domains() == ["Under", "Bow"]
    assert [pixels()[y, x] for x, y in ((5, 20), (35, 20), (20, 5))] == [2, 2, 1]


def test_a_shape_under_a_larger_later_one_is_lifted_in_coco_and_reported_in_labelme(tmp_path, run_import):
    small, large = [[20, 20], [30, 20], [30, 30], [20, 30]], [[0, 0], [96, 0], [96, 64], [0, 64]]
    shapes = [{"segmentation": [np.ravel(ring).tolist()], "category_id": i} for i, ring in ((3, small), (0, large))]
    run_import(coco(tmp_path, *shapes))
    assert np.bincount(pixels().ravel()).tolist() == [0, 96 * 64 - 100, 100]
    report = run_import(labelme(tmp_path / "drawn", polygon("Dacite", small), polygon("Tuff", large)))
    assert "1 shapes lie under a larger one" in report


def test_a_labelme_file_can_carry_its_own_photo(tmp_path, run_import):
    labelme(tmp_path, polygon("Dacite"), imageData=base64.b64encode(photo_bytes()).decode())
    (tmp_path / "a.png").unlink()
    run_import(tmp_path)
    assert (Face.objects.get().name, np.count_nonzero(pixels())) == ("a", 1600)


def test_labels_that_were_converted_and_kept_beside_the_originals_come_in_once(tmp_path, run_import):
    labelme(tmp_path, polygon("Mesh", [[0, 0], [48, 16]], "rectangle"))
    report = run_import(written(tmp_path, {"a.txt": "0 0.25 0.13 0.5 0.25", "classes.txt": "Mesh"}))
    assert boxes() == [("Mesh", [0, 0, 48, 16])]
    assert "passed over YOLO labels" in report


def test_photos_of_one_name_get_the_labels_of_their_own_split(tmp_path, run_import):
    files = {f"images/{part}/a.png": photo_bytes() for part in ("train", "val")} | {"data.yaml": "names: [Mesh, Lamp]"}
    labels = {"labels/train/a.txt": "0 .5 .5 .5 .5", "labels/val/a.txt": "1 .5 .5 .5 .5\n1 .2 .2 .1 .1"}
    run_import(written(tmp_path, files | labels))
    for part, count in (("train", 1), ("val", 2)):
        face = Face.objects.get(photo__sha256=hashlib.sha256(files[f"images/{part}/a.png"]).hexdigest())
        assert len(face.accepted.document["objects"]) == count


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"classes.txt": "a", "galería.txt": "0 48 32 10 10"}, "line 1 should be a class number"),
        ({"classes.txt": "a", "galería.txt": "0 .5 .5 .1 .1\n0 0,5 0,5 0,1 0,1"}, "line 2 should be"),
        ({"classes.txt": "a", "galería.txt": "0 .5 .5 .1 nan"}, "line 1 should be"),
        ({"classes.txt": "a", "galería.txt": "1 .5 .5 .1 .1"}, "the class 1, which the list"),
        ({"classes.txt": "Title\n\na", "galería.txt": "0 .5 .5 .1 .1"}, "one class name on each line"),
        ({"galería.txt": "0 .5 .5 .1 .1"}, 'to name "class 0"'),
        ({"galería.xml": VOC.replace("48", "48,5")}, '"48,5" where a number'),
        ({"a.xml": cvat('<polygon label="a" points="1,5,2,5;3,5,4,5;9,5,1,5"/>')}, "should read like"),
        ({"a.xml": "<annotations><track/></annotations>"}, "CVAT for images"),
        ({"a.json": '{"shapes": [], "imageWidth": "\\ud800"}'}, "surrogates"),
        ({"a.xml": cvat()[:-9]}, "not valid XML"),
        ({"a.json": json.dumps([{"image": "a.png", "annotator": 1}])}, "JSON-MIN"),
        ({"a.json": studio(annotation(("brushlabels", "a", {"rle": brush(AREA)[:-9]})))}, "damaged"),
        ({"masks/galería.png": png(COLOURS[SPECKS]), "labelmap.txt": "a:0,0,0::"}, r"colour \(0, 0, 200\)"),
        ({"masks/galería.png": png(AREA), "labelmap.txt": "background\na\tb\x07"}, "printable"),
    ],
)
def test_a_photo_whose_labels_are_in_doubt_stays_out_and_the_cause_is_named(tmp_path, run_import, files, cause):
    with pytest.raises(Refusal, match=cause):
        run_import(with_photo(tmp_path, files))
    assert not Face.objects.exists()


def test_the_command_previews_renames_moves_and_skips_classes(tmp_path, run_import, mine):
    labelme(tmp_path, polygon("sky"), polygon(" VEIN"), polygon("malla"), polygon("dac", [[60, 0], [90, 0], [90, 9]]))
    choices = ("--mine", mine.name, "--class", "Malla=mesh", "--class", "dac=Dacite", "--skip", "sky")
    assert run_import(tmp_path, "--preview", *choices).splitlines() == [
        "Format: labelme.",
        "Photos: 1, of which 1 have labels.",
        '"sky" (1 in 1 photos) -> skipped',
        '"VEIN" (1 in 1 photos) -> domain "Vein"',
        '"malla" (1 in 1 photos) -> object "Mesh"',
        '"dac" (1 in 1 photos) -> new domain "Dacite"',
        "Nothing was stored.",
    ]
    run_import(tmp_path, "--preview")
    assert (Face.objects.count(), Mine.objects.count()) == (0, 1)
    with pytest.raises(Refusal, match=r'no class "skye"\. They have: sky, VEIN'):
        run_import(tmp_path, "--skip", "skye")
    run_import(tmp_path, *choices)
    assert (domains()[3:], boxes(), np.unique(pixels()).tolist()) == (
        ["Dacite"],
        [("Mesh", [10, 10, 50, 50])],
        [0, 2, 4],
    )
