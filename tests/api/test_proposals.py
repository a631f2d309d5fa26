"""Places, names and capture times that come from a photo's file."""

import io

from PIL import ExifTags, Image

from lithoface.maps.faces import add_face
from lithoface.photos.files import ingest
from tests.support import photo_bytes


def add(person, name, **place):
    return person.send(photo_bytes(), name, **place).json()["face"]


def headings(person):
    return [(each["level"], each["name"]) for each in person.ok("GET", "headings")]


def test_a_clear_match_is_filed_unless_the_uploader_names_a_heading(geologist):
    geologist.upload(level="450", heading="ODN")
    face = add(geologist, "l450_odn_F012.jpg")
    assert (face["name"], face["level"], face["heading"]) == ("l450_odn_F012", "450", "ODN")
    assert (face["number"], face["proposal"]) == ("12", None)
    assert add(geologist, "L450_ODN_F013.jpg", heading="Ramp")["heading"] == "Ramp"
    core = add(geologist, "L450_ODN_F014.jpg", kind="core")
    assert (core["heading"], core["proposal"]) == ("", None)


def test_an_import_only_proposes(geologist, mine):
    geologist.upload(level="450", heading="ODN")
    face, _ = add_face(ingest(mine, io.BytesIO(photo_bytes()), "L450_ODN_F012.jpg"), None)
    assert (face.heading, face.listing.proposal["heading"]) == (None, "ODN")


def test_a_new_heading_waits_to_be_accepted_and_is_created_once(geologist):
    files = ("Nv 1820 - Gal 340E - frente 12.JPG", "NV1820_GAL-340-E_F13.jpg", "stray.jpg")
    first, second, stray = (add(geologist, name) for name in files)
    assert first["proposal"] == {"name": first["name"], "level": "1820", "heading": "Gal 340E"}
    assert (first["heading"], headings(geologist)) == ("", [])

    outcome = geologist.ok("POST", "faces/accept-proposals", {"ids": [first["id"], second["id"], stray["id"]]})
    assert [each["id"] for each in outcome["refused"]] == [stray["id"]]
    assert headings(geologist) == [("1820", "Gal 340E")]
    second = geologist.ok("GET", f"faces/{second['id']}")
    assert (second["heading"], second["number"], second["proposal"]) == ("Gal 340E", "13", None)


def test_a_camera_s_name_stays_until_the_next_number_is_accepted(geologist):
    add(geologist, "ODN 11b.jpg", heading="ODN")
    first, second = (add(geologist, name, heading="ODN") for name in ("IMG_2041.jpg", "image.jpg"))
    assert (first["name"], first["proposal"]["name"], second["proposal"]["name"]) == ("IMG_2041", "ODN 12", "ODN 13")

    geologist.ok("POST", "faces/accept-proposals", {"ids": [first["id"]]})
    geologist.ok("POST", "faces/dismiss-proposals", {"ids": [second["id"]]})
    listed = geologist.ok("GET", "faces", {"limit": 2})["results"]
    assert [(face["name"], face["proposal"]) for face in listed] == [("image", None), ("ODN 12", None)]
    assert add(geologist, "DSC0001.jpg", heading="ODN")["proposal"]["name"] == "ODN 13"


def test_the_capture_time_names_a_face_that_no_number_fits(geologist):
    unnumbered = add(geologist, "PXL_20250104_151500123.jpg", heading="ODN")
    assert unnumbered["proposal"]["name"] == "ODN 2025-01-04 10:15"
    add(geologist, "ODN 7 20250106_080000.jpg", heading="ODN")
    assert add(geologist, "IMG_20250105_080000.jpg", heading="ODN")["proposal"]["name"] == "ODN 2025-01-05 08:00"
    assert add(geologist, "IMG_20250107_080000.jpg", heading="ODN")["proposal"]["name"] == "ODN 8"


def test_capture_time_comes_from_exif_and_then_from_a_whole_time_in_the_name(geologist):
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: "2025:03:01 07:30:00"}
    with_exif = geologist.send(photo_bytes(format="JPEG", exif=exif), "IMG_20250104_101500.jpg").json()["face"]
    assert with_exif["photo"]["taken_at"] == "2025-03-01T12:30:00Z"
    assert add(geologist, "IMG_20250104_101500.jpg")["photo"]["taken_at"] == "2025-01-04T15:15:00Z"
    for name in ("IMG-20250104-WA0012.jpg", "IMG_20990104_101500.jpg"):
        assert add(geologist, name)["photo"]["taken_at"] is None


def test_capture_time_can_be_corrected_left_alone_or_cleared(geologist):
    face = f"faces/{geologist.upload()}"

    def taken_at(**change):
        return geologist.ok("PUT", face, {"name": "F1", **change})["photo"]["taken_at"]

    assert taken_at(taken_at="2025-01-04T10:15") == "2025-01-04T15:15:00Z"
    assert taken_at() == "2025-01-04T15:15:00Z"
    assert taken_at(taken_at="2025-01-04T10:15+02:00") == "2025-01-04T08:15:00Z"
    assert taken_at(taken_at=None) is None
    for wrong in ("2999-01-01T00:00", "0001-01-01T00:00", "soon"):
        assert "taken_at" in geologist.call("PUT", face, {"name": "F1", "taken_at": wrong}).json()["fields"]
