import hashlib
import io

from django.core.files.storage import default_storage
from PIL import ExifTags, Image

from lithoface.photos.files import LONGEST_SIDES
from tests.support import photo_bytes


def test_a_portrait_photo_is_served_upright_and_its_original_is_kept(geologist):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: "2026:03:01 07:30:00"}
    content = photo_bytes((2400, 600), "JPEG", exif=exif)
    face = geologist.send(content, "Galeri\u0301a 4.JPG", level="4200", heading="Norte").json()["face"]

    assert (face["name"], face["level"], face["heading"]) == ("Galería 4", "4200", "Norte")
    assert face["photo"]["taken_at"] == "2026-03-01T12:30:00Z"
    served = {kind: Image.open(io.BytesIO(geologist.call("GET", face["urls"][kind]).content)) for kind in LONGEST_SIDES}
    assert {kind: image.size for kind, image in served.items()} == {
        "thumbnail": (120, 480),
        "preview": (512, 2048),
        "full": (600, 2400),
    }
    assert not served["full"].getexif()
    digest = hashlib.sha256(content).hexdigest()
    with default_storage.open(f"originals/{digest[:2]}/{digest}") as original:
        assert original.read() == content


def test_the_same_photo_under_another_name_is_a_duplicate(geologist):
    content = photo_bytes()
    face = geologist.upload(content)
    again = geologist.send(content, "copy.png")
    assert (again.status_code, again.json()["is_duplicate"], again.json()["face"]["id"]) == (200, True, face)
    assert geologist.ok("GET", "faces")["count"] == 1


def test_a_broken_file_names_its_cause_and_leaves_no_face(geologist):
    assert "copied only in part" in geologist.send(photo_bytes(format="JPEG")[:-900], "a.jpg").json()["message"]
    assert geologist.send(b"", "a.jpg").json()["message"] == "The file is empty."
    assert geologist.ok("GET", "faces")["count"] == 0


def test_headings_are_the_same_however_they_are_typed(geologist):
    geologist.upload(level="4200", heading="Norte")
    face = geologist.upload()
    assert (
        geologist.ok("PUT", f"faces/{face}", {"name": "F2", "level": "4200", "heading": " NORTE"})["heading"] == "Norte"
    )
    assert [(each["level"], each["name"]) for each in geologist.ok("GET", "headings")] == [("4200", "Norte")]


def test_faces_are_listed_by_state_and_in_pages(geologist, django_assert_max_num_queries):
    faces = [geologist.upload(heading="Norte") for _ in range(5)]
    geologist.submit(faces[1])
    with django_assert_max_num_queries(5):
        page = geologist.ok("GET", "faces", {"state": "uploaded", "limit": 2, "offset": 1})
    assert (page["count"], page["counts"]["in_review"]) == (4, 1)
    assert [face["id"] for face in page["results"]] == [faces[3], faces[2]]
    assert "state" in geologist.call("GET", "faces", {"state": "lost"}).json()["fields"]
