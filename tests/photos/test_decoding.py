import io
import struct
import zlib
from datetime import UTC, datetime

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms

from lithoface.common.errors import Refusal
from lithoface.photos.decoding import decode, read_facts
from tests.support import photo_bytes

# Four quarters, so that each of the eight orientations looks different.
UPRIGHT = (
    np.array([[(220, 30, 30), (30, 220, 30)], [(30, 30, 220), (220, 220, 220)]], np.uint8).repeat(32, 0).repeat(48, 1)
)
AS_STORED = {
    1: lambda a: a,
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file


def difference(image, expected):
    return np.abs(np.asarray(image, float) - expected).mean()


@pytest.mark.parametrize("orientation", AS_STORED)
@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF"])
def test_every_format_comes_out_upright_in_every_orientation(format, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = saved(Image.fromarray(AS_STORED[orientation](UPRIGHT)), format, exif=exif.tobytes())
    assert read_facts(file).size == (96, 64)
    assert difference(decode(file), UPRIGHT) < 6
    assert difference(decode(file, (48, 32)), UPRIGHT[::2, ::2]) < 12


def test_a_cameras_own_files_come_out_alike_in_every_orientation(public_data):
    photos = [io.BytesIO(path.read_bytes()) for path in sorted((public_data / "exif-orientation").glob("*.jpg"))]
    first, *others = (np.asarray(decode(photo, (180, 120))) for photo in photos)
    assert [difference(other, first) < 3 for other in others] == [True] * 8


def test_sixteen_bit_grey_keeps_its_tones():
    file = saved(Image.fromarray(np.full((32, 32), 0x8000, np.uint16)), "TIFF")
    assert decode(file).getpixel((5, 5)) == (128, 128, 128)


def test_sixteen_bit_colour_keeps_its_tones():
    _, encoded = cv2.imencode(".tiff", UPRIGHT[..., ::-1].astype(np.uint16) * 257)
    assert difference(decode(io.BytesIO(encoded)), UPRIGHT) == 0


@pytest.mark.parametrize(("mode", "format"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "PNG"), ("CMYK", "TIFF")])
def test_other_colour_modes_become_rgb(mode, format):
    image = Image.fromarray(UPRIGHT)
    file = saved(image.quantize() if mode == "P" else image.convert(mode), format)
    assert difference(decode(file), UPRIGHT) < 6


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_green = profile.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")
    file = saved(Image.fromarray(UPRIGHT), "PNG", icc_profile=red_for_green)
    assert difference(decode(file), UPRIGHT[..., [1, 0, 2]]) < 2


def claiming_to_be(width, height):
    png = bytearray(photo_bytes())
    png[16:24] = struct.pack(">II", width, height)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 a report", "not a JPEG"),
        (photo_bytes(format="GIF"), "not a JPEG"),
        (photo_bytes((8, 8)), "only 8 x 8"),
        (claiming_to_be(30_000, 30_000), "limit is 210 megapixels"),
        *((photo_bytes(format=format)[:-1500], "damaged") for format in ("JPEG", "PNG", "TIFF", "WEBP", "HEIF")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        decode(io.BytesIO(content))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_a_file_with_random_damage_is_read_or_refused_but_never_crashes(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    whole, rng, refusals = np.frombuffer(photo_bytes(format=format, exif=exif), np.uint8), np.random.default_rng(0), 0
    for _ in range(150):
        damaged = whole.copy()
        damaged[rng.integers(0, 200, 3)] = rng.integers(0, 256, 3)
        try:
            read_facts(io.BytesIO(damaged))
            assert decode(io.BytesIO(damaged), (32, 32)).size == (32, 32)
        except Refusal:
            refusals += 1
    assert refusals


@pytest.mark.parametrize(
    ("clock", "offset", "expected"),
    [
        ("2026:03:01 07:30:00", "-05:00", datetime(2026, 3, 1, 12, 30, tzinfo=UTC)),
        ("2026:03:01 07:30:00", "   :  ", datetime.fromisoformat("2026-03-01T07:30")),
        ("0000:00:00 00:00:00", "", None),
    ],
)
def test_the_capture_time_is_read_from_exif(clock, offset, expected):
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: clock, ExifTags.Base.OffsetTimeOriginal: offset}
    assert read_facts(io.BytesIO(photo_bytes(format="JPEG", exif=exif))).taken_at == expected
