"""Imports through the API, with the worker's part run in this process."""

import io
import json
import zipfile
from datetime import timedelta

import numpy as np
import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from lithoface.exchange import importing, tasks
from lithoface.exchange.models import Import
from lithoface.jobs import running
from lithoface.jobs.models import Job
from lithoface.jobs.services import release, sweeping
from lithoface.maps.models import Face, Revision
from tests.exchange.label_sets import boxes, domains, pixels, polygon
from tests.support import photo_bytes

LEFT, RIGHT = [[0, 0], [20, 0], [20, 10], [0, 10]], [[60, 0], [90, 0], [90, 10], [60, 10]]


def labelled(name, *shapes, **fields):
    file = {"imagePath": f"{name}.png", "shapes": shapes, **fields}
    return {f"{name}.png": photo_bytes(), f"{name}.json": json.dumps(file).encode()}


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


class Upload:
    def __init__(self, person, files=()):
        self.person = person
        self.id = person.ok("POST", "imports", {"name": "Old labels"})["id"]
        self.path = f"imports/{self.id}"
        for path in files:
            assert self.send(path, files[path]).status_code == 204

    def send(self, path, content, **piece):
        data = {"file": SimpleUploadedFile("blob", content), "path": path, **piece}
        return self.person.call("POST", f"{self.path}/files", data, "multipart")

    def step(self, step, **choices):
        job = self.person.ok("POST", f"{self.path}/{step}", choices)["job"]
        {"inspect": tasks.inspect, "import": tasks.bring_in}[job["kind"]](job["id"])
        return self.person.ok("GET", self.path)

    def remarks(self):
        found = self.person.ok("GET", f"{self.path}/remarks")["results"]
        return [(each["is_problem"], each["file"], each["text"]) for each in found]

    def is_stored(self):
        return default_storage.exists(f"cache/imports/{self.id}")


@pytest.fixture(autouse=True)
def reporting_at_every_photo(monkeypatch):
    monkeypatch.setattr(running, "REPORT_SECONDS", 0)


def test_a_preview_matches_names_and_the_import_follows_the_choices(administrator):
    shapes = [polygon(" ANDESITE ", LEFT), polygon("qz"), polygon("Dac", RIGHT), polygon("mesh"), polygon("sky", LEFT)]
    files = labelled("a", *shapes, polygon("fault", LEFT[:2], "line")) | labelled("b", imageWidth=5, imageHeight=5)
    upload = Upload(administrator, {f"set/{name}": content for name, content in files.items()} | {"x.doc": b""})
    preview = upload.step("inspect")["preview"]
    assert (preview["formats"], preview["photos"], preview["problems"], preview["notes"]) == (["labelme"], 1, 1, 2)
    assert [(each["name"], each["kind"], each["class_id"]) for each in preview["classes"]] == [
        *[("ANDESITE", "domain", 1), ("qz", "domain", None), ("Dac", "domain", None)],
        *[("mesh", "object", 1), ("sky", "domain", None)],
    ]
    assert not Face.objects.exists()

    choices = {"QZ": {"class_id": 2}, "Dac": {"new_name": "Dacite"}, "sky": {"skip": True}}
    classes = [{"name": name, "found_as": "domain", **choice} for name, choice in choices.items()]
    done = upload.step("start", classes=classes, heading="Norte")
    assert done["stage"] == "done"
    counts = {"new": 1, "known": 0, "regions": 3, "masks": 0, "boxes": 1, "problems": 1, "notes": 3}
    assert done["report"] == counts | {"new_classes": ["Dacite"]}
    assert np.bincount(pixels().ravel())[1:].tolist() == [200, 1600, 0, 300]
    assert (boxes(), domains()[3:]) == ([("Mesh", [10, 10, 50, 50])], ["Dacite"])
    face = Face.objects.get()
    assert (face.accepted.author, face.heading.name) == (administrator.user, "Norte")
    assert upload.remarks() == [
        (True, "set/b.png", "Its labels were drawn at 5 x 5 pixels, but it is 96 x 64."),
        (False, "set/a.json", 'passed over the line "fault", which has no area.'),
        (False, "x.doc", "It is neither a photo nor a label file of a known format."),
        (False, "", 'The class "sky" was skipped, as was asked: 1 shapes.'),
    ]
    assert not upload.is_stored()


def test_a_zip_comes_in_pieces_in_any_order_and_twice_adds_nothing(reviewer):
    packed = zipped(labelled("a", polygon("Vein")))
    for expected in ({"new": 1, "regions": 1}, {"new": 0, "known": 1, "regions": 0}):
        upload = Upload(reviewer)
        for offset in (9000, 0, 9000, 18000):
            upload.send("set.zip", packed[offset : offset + 9000], offset=offset, length=len(packed))
        assert upload.step("inspect")["size"] == len(packed)
        assert upload.step("start")["report"].items() >= expected.items()
    assert Revision.objects.count() == 1


def test_an_upload_with_a_piece_missing_is_refused(reviewer):
    upload = Upload(reviewer)
    upload.send("a.png", b"start", length=50)
    refused = upload.step("inspect")
    assert refused["stage"] == "refused"
    assert refused["job"]["message"] == "a.png was uploaded only in part. Upload it again."
    assert reviewer.call("POST", f"{upload.path}/start", {}).status_code == 409


def test_only_reviewers_import_and_only_administrators_add_classes(geologist, reviewer):
    assert geologist.call("POST", "imports", {"name": "Mine"}).status_code == 403
    upload = Upload(reviewer, labelled("a", polygon("Dacite")))
    upload.step("inspect")
    assert geologist.call("POST", f"{upload.path}/start", {}).status_code == 403
    refusal = reviewer.call("POST", f"{upload.path}/start", {})
    assert (refusal.status_code, "Dacite" in refusal.json()["message"]) == (403, True)
    upload.step("start", classes=[{"name": "Dacite", "found_as": "domain", "class_id": 3}])
    assert (len(domains()), pixels().max()) == (3, 3)


@pytest.mark.parametrize("path", ["../a.png", "/a.png", "C:\\a.png", "a/.. /b.png", "\\\\host\\share\\a.png", "."])
def test_a_file_cannot_be_put_outside_its_upload(reviewer, path):
    upload = Upload(reviewer)
    assert "stay inside" in upload.send(path, b"x").json()["message"]
    assert not upload.is_stored()


def test_a_label_file_cannot_name_a_file_outside_its_upload(reviewer, tmp_path, settings):
    settings.DATA_FOLDER = tmp_path
    (secret := tmp_path / "secret.png").write_bytes(photo_bytes())
    for name in (str(secret), "../../secret.png", "..\\..\\secret.png", "secret.png"):
        files = {
            "labelme.json": json.dumps({"imagePath": name, "shapes": []}),
            "coco.json": json.dumps({"images": [{"id": 1, "file_name": name}], "annotations": [], "categories": []}),
            "studio.json": json.dumps([{"data": {"image": f"/data/local-files/?d={name}"}, "annotations": []}]),
            "cvat.xml": f'<annotations><image name="{name}"/></annotations>',
            "voc.xml": f"<annotation><filename>{name}</filename><path>{secret}</path></annotation>",
            "data.yaml": f"path: {tmp_path}\ntrain: {tmp_path}\nnames: [Vein]",
            "secret.txt": "0 0.5 0.5 0.2 0.2",
        }
        upload = Upload(reviewer, {path: text.encode() for path, text in files.items()})
        assert upload.step("inspect")["preview"]["photos"] == 0
        assert [text.endswith("was not found.") for *_, text in upload.remarks()] == [True] * 6


def test_labels_without_photos_go_to_the_faces_of_their_names(reviewer):
    def send(name):
        assert reviewer.send(photo_bytes(), name).status_code == 201

    for name in ("GALERÍA.PNG", "twice.png", "twice.png"):
        send(name)
    files = labelled("galería", polygon("Vein")) | labelled("twice", polygon("Vein"))
    upload = Upload(reviewer, {name: content for name, content in files.items() if name.endswith(".json")})
    assert upload.step("inspect")["preview"]["matched"] == 1
    assert upload.step("start")["report"]["known"] == 1
    assert Face.objects.get(accepted__isnull=False).name == "GALERÍA"
    assert "several photos named" in upload.remarks()[0][2]

    # In a set that brings its photos, a missing one is missing, whatever the mine has of that name.
    upload = Upload(reviewer, labelled("other", polygon("Vein")) | {"galería.json": files["galería.json"]})
    assert upload.step("inspect")["preview"]["matched"] == 0
    assert "was not found" in upload.remarks()[0][2]


@pytest.mark.parametrize(("kind", "areas"), [("core", [{"2": 96 * 64}]), ("face", [])])
def test_folders_name_the_rock_of_core_only(reviewer, kind, areas):
    upload = Upload(reviewer, {"hand samples.zip": zipped({"vein/a.png": photo_bytes()})})
    assert upload.step("inspect")["preview"]["formats"] == ["folders"]
    assert upload.step("start", kind=kind)["report"]["new"] == 1
    assert list(Revision.objects.values_list("domain_areas", flat=True)) == areas


def test_a_failure_leaves_no_half_imported_face_and_the_import_can_go_on(administrator, monkeypatch):
    upload = Upload(administrator, labelled("a", polygon("Vein")) | labelled("b", polygon("Dacite")))
    upload.step("inspect")
    record = importing.record_import
    with monkeypatch.context() as broken:
        broken.setattr(importing, "record_import", lambda face, *rest: record(face, *rest) and 1 / (face.name == "a"))
        failed = upload.step("start")
    assert (failed["stage"], failed["job"]["state"]) == ("ready", "failed")
    assert ([face.name for face in Face.objects.all()], len(domains())) == (["a"], 3)
    assert upload.step("start")["report"].items() >= {"new": 1, "known": 1, "regions": 1}.items()


@pytest.mark.parametrize("is_cancelled", [True, False], ids=["cancelled", "taken from a worker that was given up on"])
def test_an_import_stops_between_photos(reviewer, monkeypatch, is_cancelled):
    upload = Upload(reviewer, labelled("a", polygon("Vein")) | labelled("b", polygon("Vein")))
    upload.step("inspect")
    ingest = importing.ingest

    def interrupted(*arguments):
        reviewer.ok("POST", f"{upload.path}/cancel") if is_cancelled else release(Job.objects.all())
        return ingest(*arguments)

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(importing, "ingest", interrupted)
        stopped = upload.step("start")
    assert Revision.objects.count() == 1
    if is_cancelled:
        assert (stopped["stage"], stopped["report"]["new"]) == ("ready", 1)
        return
    for _ in range(2):
        tasks.bring_in(stopped["job"]["id"])
    assert reviewer.ok("GET", upload.path)["report"].items() >= {"new": 1, "known": 1}.items()


def test_uploads_are_deleted_when_discarded_or_old(reviewer):
    discarded, old, kept = (Upload(reviewer, {"a.png": photo_bytes()}) for _ in range(3))
    reviewer.ok("DELETE", discarded.path)
    assert reviewer.call("GET", discarded.path).status_code == 404
    Import.objects.filter(pk=old.id).update(created_at=timezone.now() - timedelta(days=15))
    sweeping.send(None)
    assert [each.is_stored() for each in (discarded, old, kept)] == [False, False, True]
    assert [each["id"] for each in reviewer.ok("GET", "imports")["results"]] == [kept.id]
