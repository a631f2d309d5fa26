"""Files that try to get out, or to take all the memory."""

import json
import stat
import struct
import tracemalloc
import zipfile
import zlib

import numpy as np
import pytest

from lithoface.common.errors import Refusal
from lithoface.exchange import archives, canvas, label_files, reading
from lithoface.maps.models import Face
from tests.exchange.label_sets import coco, labelme, pixels, polygon, written
from tests.support import photo_bytes

MOST_BYTES = 60 * 2**20
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
YOLO = {"a.txt": "0 .5 .5 .1 .1"}


@pytest.fixture
def refused(run_import):
    def check(path, cause):
        tracemalloc.start()
        try:
            with pytest.raises(Refusal, match=cause):
                run_import(path)
            assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
        finally:
            tracemalloc.stop()
        assert not Face.objects.exists()

    return check


def archive(folder, name="a.png", content=None, **fields):
    """`fields` are written to the list of members, whatever the truth."""
    with zipfile.ZipFile(folder / "set.zip", "w") as opened:
        opened.writestr("good.png", photo_bytes())
        opened.writestr(name, content or photo_bytes())
        for field, value in fields.items():
            setattr(opened.infolist()[-1], field, value)
    return folder / "set.zip"


def claiming_png(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\x09IDAT"


@pytest.mark.parametrize(
    ("member", "cause"),
    [
        *[({"name": name}, "a path that leaves it") for name in ("../a", "/a", "b\\..\\..\\a", "C:a", "b/.. /a")],
        ({"external_attr": (stat.S_IFLNK | 0o777) << 16}, "a link"),
        ({"name": "b/" * 40 + "a.png"}, "too many folders"),
        ({"name": "good.png/a.png"}, "cannot be unpacked"),
        ({"filename": "good.png"}, "two files of one name"),
        ({"flag_bits": 1}, "a password"),
        ({"compress_type": zipfile.ZIP_BZIP2}, "other than Deflate"),
        ({"file_size": 2**30}, "more than 200 times its size"),
        ({"file_size": 2**40}, "200 GB"),
        ({"file_size": 9}, "Bad CRC"),
    ],
    ids=str,
)
def test_a_zip_is_refused_whole(tmp_path, refused, member, cause):
    refused(archive(tmp_path, **member), cause)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (archives, "MAX_FILES", "holds more than 1 files"),
        (archives, "MAX_LIST_BYTES", "holds more than 200,000 files"),
        (label_files, "MAX_BYTES", "larger than"),
        (label_files, "MAX_VALUES", "more than 1 values"),
        (label_files, "MAX_GROUPS", "or 1 lists and fields"),
        (reading, "MAX_SHAPES_IN_ALL", "more than 1 shapes"),
        (canvas, "MAX_SHAPES", "more than 1 shapes"),
        (canvas, "MAX_MASK_PIXELS", "megapixels in all"),
    ],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_each_limit_holds(tmp_path, refused, monkeypatch, module, limit, cause):
    mask = {"segmentation": {"size": [64, 96], "counts": [0, 96 * 64]}}
    content = coco(tmp_path, mask, mask).read_text().replace("a.png", "good.png")
    monkeypatch.setattr(module, limit, 1)
    refused(archive(tmp_path, "all.json", content), cause)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.xml": f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><annotations>&e9;</annotations>'}, "XML entities"),
        ({"a.xml": '<!DOCTYPE a [<!ENTITY e SYSTEM "a.txt">]><annotation>&e;</annotation>'}, "XML entities"),
        ({"a.xml": '<?xml version="1.0" encoding="rot13"?><annotations/>'}, "not valid XML"),
        ({"a.json": "[" * 10**6}, "not valid JSON"),
        ({"data.yaml": "a: &a [x, x]\nb: &b [*a, *a]\nnames: *b", **YOLO}, "YAML aliases"),
        ({"data.yaml": "names: " + "[" * 10**4, **YOLO}, "deep nesting"),
        ({"data.yaml": "names: [a]\n" + "#" * 2**17, **YOLO}, "larger than 0.125 MB"),
        ({"masks/a.png": claiming_png(60_000, 60_000), "labelmap.txt": "a"}, "limit is 210 megapixels"),
        ({"a.png": claiming_png(60_000, 60_000)}, "limit is 210 megapixels"),
        (
            {
                "a.xml": '<annotations><image name="a.png"><mask label="a" left="0" top="0" width="1e6" height="1e6" '
                'rle="0, 1000000000000"/></image></annotations>'
            },
            "larger than the photo",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_label_file_cannot_fill_the_memory(tmp_path, refused, files, cause):
    refused(written(tmp_path, {"a.png": photo_bytes(), **files}), cause)


@pytest.mark.parametrize(
    ("runs", "cause"),
    [
        ({"size": [10**6, 10**6], "counts": [0, 10**8]}, "is 1000000 x 1000000 pixels, but its photo is 96 x 64"),
        ({"size": [64, 96], "counts": [0, 10**30]}, "<= 210000000"),
        ({"size": [64, 96], "counts": "0oooooo7"}, "does not cover"),
        ({"size": [64, 96], "counts": "0" + "o" * 99 + "1"}, "damaged"),
        ({"size": [64, 96], "counts": "é"}, "damaged"),
    ],
)
def test_run_lengths_are_checked_before_any_pixel_is_made(tmp_path, refused, runs, cause):
    refused(coco(tmp_path, {"segmentation": runs}), cause)


def test_a_scribble_is_refused_before_it_is_repaired(tmp_path, refused):
    refused(labelme(tmp_path, polygon("a", np.random.default_rng(0).uniform(0, 64, (1200, 2)).tolist())), "tangled")


def test_nothing_in_a_data_yaml_is_run(tmp_path, run_import):
    trap = tmp_path / "made"
    description = f"names: [Mesh]\ndownload: mkdir {trap}\nx: !!python/object/apply:os.mkdir [{json.dumps(str(trap))}]"
    run_import(written(tmp_path, {"a.png": photo_bytes(), "data.yaml": description, **YOLO}))
    assert Face.objects.get().accepted.box_counts == {"1": 1}
    assert not trap.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"], ids=["macOS", "Windows"])
def test_accented_names_survive_a_zip_that_does_not_say_how_they_are_written(tmp_path, run_import, encoding):
    name = "LÍNEA".encode(encoding)
    stand_in = "Q" * len(name)
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as opened:
        opened.writestr(f"{stand_in}.png", photo_bytes())
        opened.writestr("labels.json", json.dumps({"imagePath": "línea.png", "shapes": [polygon("Dacite")]}))
    (tmp_path / "set.zip").write_bytes((tmp_path / "set.zip").read_bytes().replace(stand_in.encode(), name))
    run_import(tmp_path / "set.zip")
    assert (Face.objects.get().name, np.count_nonzero(pixels())) == ("LÍNEA", 1600)
