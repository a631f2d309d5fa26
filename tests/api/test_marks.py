"""What a map holds besides domains and boxes, and the pictures that the editor asks for."""

import io

import numpy as np
import pytest
from PIL import Image

from tests.support import TWO_DOMAINS, photo_bytes

SQUARE = [[0, 0], [96, 0], [96, 64], [0, 64]]
BOW_TIE = [[0, 0], [96, 64], [96, 0], [0, 64]]
FAULT = {"id": "f", "kind": "fault", "points": [[1, 2], [30.5, 40]], "dip": 65, "dip_direction": 120}
LAMP = {"id": "o", "class_id": 1, "box": [0, 0, 96, 64], "outline": SQUARE}
MARKED = TWO_DOMAINS | {
    "objects": [LAMP],
    "outline": SQUARE,
    "marks": [FAULT, {"id": "n", "kind": "note", "points": [[5, 5]], "text": "Brecha <silícea> 💧\n=1+1"}],
    "call": {"destination": "ore", "by": "Gina", "at": "2027-01-08T05:30:00Z"},
}


def test_an_outline_marks_and_the_call_reach_the_accepted_map_unchanged(geologist, reviewer):
    face = geologist.upload()
    geologist.submit(face, MARKED)
    assert reviewer.accept(face)["document"] == MARKED


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"marks": [FAULT | {"dip": 91}]}, "dip"),
        ({"marks": [FAULT | {"points": [[1, 2]]}]}, "number of points"),
        ({"marks": [FAULT | {"points": [[1, 2], [97, 2]]}]}, "outside"),
        ({"marks": [FAULT | {"text": "a\0b"}]}, "text"),
        ({"marks": [FAULT, FAULT]}, "same id"),
        ({"outline": BOW_TIE}, "crosses itself"),
        ({"objects": [LAMP | {"box": [0, 0, 10, 10]}]}, "bounds"),
        ({"call": MARKED["call"] | {"destination": "mill"}}, "destination"),
    ],
)
def test_a_faulty_mark_is_refused_with_its_cause(geologist, change, cause):
    response = geologist.save(geologist.upload(), MARKED | change)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_tiles_piece_together_into_the_photo_at_each_size(geologist):
    pixels = np.asarray(Image.open(io.BytesIO(photo_bytes((21, 11)))).resize((2100, 1100), Image.Resampling.BICUBIC))
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, "PNG", compress_level=1)
    face = geologist.upload(encoded.getvalue())

    def tile(*place):
        return np.asarray(
            Image.open(io.BytesIO(geologist.call("GET", "faces/{}/tiles/{}/{}/{}".format(face, *place)).content))
        )

    whole = np.vstack([np.hstack([tile(0, column, row) for column in range(3)]) for row in range(2)])
    assert np.abs(whole.astype(int) - pixels).mean() < 2
    assert tile(1, 1, 0).shape == (550, 26, 3)
    for missing in ("0/3/0", "1/0/1", "99999999999/0/0"):
        assert geologist.call("GET", f"faces/{face}/tiles/{missing}").status_code == 404


def test_the_previous_face_is_the_one_photographed_before_in_the_same_heading(geologist):
    def upload(clock, heading="North"):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0x9003] = f"2027:01:04 {clock}:00:00"
        return geologist.upload(photo_bytes(format="JPEG", exif=exif), heading=heading)

    late, early, _, middle = upload(18), upload(10), upload(16, "South"), upload(14)
    previous = [geologist.ok("GET", f"faces/{face}")["previous"] for face in (early, middle, late)]
    assert [each and each["id"] for each in previous] == [None, early, middle]
