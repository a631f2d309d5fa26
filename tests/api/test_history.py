import io

import numpy as np
import pytest
from PIL import Image

from lithoface.geometry.document import Document, ObjectBox
from lithoface.learning.models import ModelVersion
from lithoface.maps.drafts import record_draft
from lithoface.maps.imports import record_import
from lithoface.maps.models import Event, Face
from tests.support import TWO_DOMAINS, document, rectangle

MOVED_CONTACT = document(rectangle(0, 0, 52, 64), rectangle(52, 0, 96, 64, class_id=2))


def test_the_changed_ground_is_opaque_and_the_rest_is_clear(geologist, reviewer):
    face = geologist.upload()
    first = geologist.submit(face)["parent"]
    reviewer.reject(face)
    second = geologist.submit(face, MOVED_CONTACT)["parent"]

    response = reviewer.call("GET", f"faces/{face}/revisions/{second}/changes/{first}")

    pixels = np.asarray(Image.open(io.BytesIO(response.content)).convert("RGBA"))
    expected = np.zeros((64, 96))
    expected[:, 40:52] = 255
    assert np.array_equal(pixels[..., 3], expected)
    assert pixels[30, 46].tolist() == [0, 255, 255, 255]
    assert pixels[30, 40, :3].max() < 64
    assert "immutable" in response["Cache-Control"]


def test_each_revision_has_its_maker_and_its_fate(mine, geologist, reviewer, django_assert_max_num_queries):
    face = geologist.upload()
    model = ModelVersion.objects.create(mine=mine, number=7, files={}, snapshot={}, facts={})
    record_draft(Face.objects.get(pk=face), model.pk, Document.from_json(TWO_DOMAINS))
    geologist.submit(face, None)
    reviewer.reject(face, "No.")
    geologist.submit(face, MOVED_CONTACT)
    reviewer.accept(face)
    geologist.ok("POST", f"faces/{face}/reopen", {"reason": "Assays came."})
    geologist.submit(face)
    reviewer.ok("POST", f"faces/{face}/withdraw", {"revision": reviewer.accept(face)["parent"], "reason": "Wrong."})
    geologist.ok("POST", f"faces/{face}/reopen", {})
    geologist.submit(face)
    reviewer.accept(face)
    Event.objects.filter(kind="drafted").update(is_simulated=True)

    with django_assert_max_num_queries(8):
        revisions = geologist.ok("GET", f"faces/{face}/revisions")

    assert [
        (r["number"], r["kind"], r["author"], r["fate"], r["ending"] and r["ending"]["note"]) for r in revisions
    ] == [
        (1, "prediction", None, None, None),
        (2, "submission", "geologist", "rejected", "No."),
        (3, "submission", "geologist", None, None),
        (4, "accepted", "reviewer", "superseded", "Assays came."),
        (5, "submission", "geologist", None, None),
        (6, "accepted", "reviewer", "withdrawn", "Wrong."),
        (7, "submission", "geologist", None, None),
        (8, "accepted", "reviewer", "stands", None),
    ]
    assert {each["drafted_by"] for each in revisions} == {7}
    assert [each["number"] for each in revisions if each["is_simulated"]] == [1]


def test_the_differences_name_what_was_added_removed_and_changed(geologist, reviewer):
    def box(id, x, class_id=1, **more):
        return {"id": id, "class_id": class_id, "box": [x, 0, x + 8, 8], **more}

    def sample(text):
        return {"id": "s", "kind": "sample", "points": [[5, 5]], "text": text}

    call = {"destination": "ore", "by": "Gina", "at": "2026-01-01T00:00:00Z"}
    note = {"id": "n", "kind": "note", "points": [[9, 9]], "text": "Wet"}
    before = {"objects": [box("a", 0, score=0.5), box("b", 20), box("c", 40)], "marks": [sample("S1"), note]}
    after = {"objects": [box("z", 0), box("b", 22, 2), box("c", 80)], "marks": [sample("S2"), note], "call": call}
    face = geologist.upload()
    first = geologist.submit(face, TWO_DOMAINS | before)["parent"]
    reviewer.reject(face)
    second = geologist.submit(face, MOVED_CONTACT | after)["parent"]

    assert reviewer.ok("GET", f"faces/{face}/revisions/{second}/differences/{first}") == {
        "changed_share": 12 / 96,
        "domains": [
            {"class_id": 1, "before": 40 / 96, "after": 52 / 96},
            {"class_id": 2, "before": 56 / 96, "after": 44 / 96},
        ],
        "objects": [
            {"before": box("b", 20), "after": box("b", 22, 2)},
            {"before": None, "after": box("c", 80)},
            {"before": box("c", 40), "after": None},
        ],
        "marks": [{"before": sample("S1"), "after": sample("S2")}],
        "call": {"before": None, "after": call},
        "outline": None,
    }


def test_a_drafts_box_that_was_left_alone_is_no_change(mine, geologist):
    face, drafted = geologist.upload(), Document([], [ObjectBox("o", 1, (0, 0, 8, 8), 0.5)])
    model = ModelVersion.objects.create(mine=mine, number=1, files={}, snapshot={}, facts={})
    record_draft(Face.objects.get(pk=face), model.pk, drafted)
    draft = geologist.map(face)
    submitted = geologist.submit(face, draft["document"])["parent"]
    assert geologist.ok("GET", f"faces/{face}/revisions/{submitted}/differences/{draft['parent']}")["objects"] == []


def test_an_imported_mask_is_compared_like_any_map(geologist):
    face = geologist.upload()
    record_import(Face.objects.get(pk=face), None, Document([], []), np.ones((64, 96), np.uint8))
    imported = geologist.map(face)["parent"]
    geologist.ok("POST", f"faces/{face}/reopen", {})
    redrawn = geologist.submit(face)["parent"]

    found = geologist.ok("GET", f"faces/{face}/revisions/{redrawn}/differences/{imported}")

    assert found["changed_share"] == 56 / 96
    assert [(each["before"], each["after"]) for each in found["domains"]] == [(1, 40 / 96), (0, 56 / 96)]
    mask_url = geologist.ok("GET", f"faces/{face}/revisions/{imported}/map")["mask_url"]
    assert geologist.call("GET", mask_url)["Content-Type"] == "image/png"


@pytest.mark.parametrize("path", ["{foreign}/map", "{own}/differences/{foreign}", "{foreign}/changes/{own}"])
def test_a_revision_is_reached_only_through_its_own_face(geologist, path):
    face = geologist.upload()
    own, foreign = (geologist.submit(each)["parent"] for each in (face, geologist.upload()))
    assert geologist.call("GET", f"faces/{face}/revisions/{path.format(own=own, foreign=foreign)}").status_code == 404
