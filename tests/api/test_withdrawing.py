"""An accepted map never changes. Once withdrawn or superseded, it no longer stands and no longer teaches."""

import numpy as np
import pytest

from lithoface.common.errors import Conflict
from lithoface.geometry.document import Document
from lithoface.learning import splits
from lithoface.learning.labels import teaching_labels
from lithoface.learning.snapshots import snapshot_of
from lithoface.maps.imports import record_import
from lithoface.maps.models import Face, Revision
from tests.support import TWO_DOMAINS, document, rectangle, standing_maps

BRECCIA = document(rectangle(0, 0, 96, 64, class_id=3))
REASON = "This is the north drive."


@pytest.fixture
def accepted(geologist, reviewer):
    """Makes a face, and gives its id and that of its accepted revision."""

    def make():
        face = geologist.upload()
        geologist.submit(face)
        return face, reviewer.accept(face)["parent"]

    return make


def withdraw(person, face, revision, reason=REASON):
    return person.call("POST", f"faces/{face}/withdraw", {"revision": revision, "reason": reason})


def events(person, face):
    return person.ok("GET", f"faces/{face}")["history"]


def standing(mine):
    return {str(revision.pk) for revision in standing_maps(mine)}


def next_snapshot(mine):
    """As a training run chooses it."""
    chosen = splits.split(mine.pk, teaching_labels(mine))
    splits.keep(chosen)
    return {part: {each["face"]: each["revision"] for each in entries} for part, entries in snapshot_of(chosen).items()}


def import_labels(face, drawn, mask=None):
    return record_import(Face.objects.get(pk=face), None, Document.from_json(drawn), mask)


def test_withdrawing_is_one_event_that_names_the_revision(mine, accepted, reviewer):
    (face, revision), (_, other) = accepted(), accepted()
    before = events(reviewer, face)

    assert withdraw(reviewer, face, revision).json()["state"] == "withdrawn"

    *earlier, last = events(reviewer, face)
    assert earlier == before
    assert [last[key] for key in ("kind", "actor", "revision", "note")] == ["withdrawn", "reviewer", revision, REASON]
    assert standing(mine) == {other}


@pytest.mark.parametrize("reason", ["", " \n", "a\0b", "x" * 2001])
def test_withdrawing_needs_a_reason(mine, accepted, reviewer, reason):
    face, revision = accepted()
    assert withdraw(reviewer, face, revision, reason).json()["fields"].keys() == {"reason"}
    assert standing(mine) == {revision}


def test_only_the_map_that_was_seen_is_withdrawn(mine, accepted, geologist, reviewer, administrator):
    face, first = accepted()
    geologist.ok("POST", f"faces/{face}/reopen", {})
    submitted = geologist.submit(face, BRECCIA)["parent"]
    assert "Only the accepted map" in withdraw(reviewer, face, submitted).json()["message"]
    second = reviewer.accept(face)["parent"]

    assert "superseded this one" in withdraw(reviewer, face, first).json()["message"]
    assert standing(mine) == {second}

    withdraw(administrator, face, second)
    late = withdraw(reviewer, face, second)
    assert (late.status_code, late.json()["message"]) == (409, "administrator has already withdrawn this map.")


def test_a_new_map_under_way_outlasts_the_withdrawal(mine, accepted, geologist, reviewer):
    face, revision = accepted()
    geologist.ok("POST", f"faces/{face}/reopen", {})
    opened = geologist.base(face)
    assert standing(mine) == {revision}

    assert withdraw(reviewer, face, revision).json()["state"] == "reopened"

    assert standing(mine) == set()
    assert geologist.save(face, BRECCIA, **opened).status_code == 200
    assert not teaching_labels(mine)
    geologist.submit(face, None)
    assert {reviewer.accept(face)["parent"]} == standing(mine)
    assert "superseded" not in [event["kind"] for event in events(reviewer, face)]


def test_withdrawn_and_superseded_maps_leave_every_part_of_the_next_snapshot(mine, accepted, geologist, reviewer):
    for _ in range(12):
        accepted()
    expected = next_snapshot(mine)
    for part in ("train", "validation", "test"):
        (gone, revision), (redrawn, _), *_ = expected[part].items()
        withdraw(reviewer, gone, revision)
        del expected[part][gone]
        geologist.ok("POST", f"faces/{redrawn}/reopen", {"reason": "It is breccia."})
        geologist.submit(redrawn, BRECCIA)
        assert next_snapshot(mine) == expected, "The old map teaches until the new one is accepted."
        expected[part][redrawn] = reviewer.accept(redrawn)["parent"]
        assert next_snapshot(mine) == expected
    assert standing(mine) == {revision for part in expected.values() for revision in part.values()}


def test_an_accepted_revision_is_the_same_after_all_that_can_be_done(accepted, geologist, reviewer, administrator):
    face, revision = accepted()
    row = Revision.objects.filter(pk=revision).values()
    signed = row.get()

    assert geologist.save(face, BRECCIA).status_code == 409
    late = geologist.save(face, BRECCIA, drawing="5f0c1e0a-0000-4000-8000-000000000001", step=1)
    assert late.json()["code"] == "set_aside"
    again = reviewer.call("POST", f"faces/{face}/accept", {"revision": revision, "document": BRECCIA})
    assert again.status_code == 409
    with pytest.raises(Conflict):
        import_labels(face, BRECCIA)
    geologist.ok("PUT", f"faces/{face}", {"name": "Renamed", "taken_at": "2020-01-01T00:00"})
    vein = administrator.mine.classes.get(name="Vein")
    administrator.ok("POST", f"classes/{vein.pk}/merge", {"into": 1})
    current = geologist.map(face)
    restore = {"set_aside": current["set_aside"][0]["id"], "version": current["version"]}
    geologist.ok("POST", f"faces/{face}/reopen", {"restore": restore})
    geologist.submit(face, None)
    reviewer.reject(face)
    assert withdraw(reviewer, face, revision).status_code == 200
    geologist.submit(face, BRECCIA)
    reviewer.accept(face)

    assert row.get() == signed
    assert geologist.ok("GET", f"faces/{face}/revisions/{revision}/map")["document"] == TWO_DOMAINS


def test_no_import_brings_withdrawn_labels_back(mine, geologist, reviewer):
    face, mask = geologist.upload(), np.full((64, 96), 2, np.uint8)
    import_labels(face, document(), mask)
    withdraw(reviewer, face, geologist.map(face)["parent"])

    assert not import_labels(face, document(), mask)
    with pytest.raises(Conflict, match="were withdrawn"):
        import_labels(face, document(objects=[{"id": "o", "class_id": 1, "box": [0, 0, 9, 9]}]))

    assert (standing(mine), teaching_labels(mine)) == (set(), [])
    assert geologist.ok("POST", f"faces/{face}/reopen", {})["document"]["regions"][0]["class_id"] == 2


def test_a_changed_import_supersedes_the_one_before(geologist):
    face = geologist.upload()
    import_labels(face, TWO_DOMAINS)
    import_labels(face, BRECCIA)
    assert [each["fate"] for each in geologist.ok("GET", f"faces/{face}/revisions")] == ["superseded", "stands"]


def test_a_copy_of_a_withdrawn_map_teaches_only_once_it_is_accepted(mine, accepted, geologist, reviewer):
    face, revision = accepted()
    withdraw(reviewer, face, revision)
    geologist.ok("POST", f"faces/{face}/reopen", {})
    geologist.submit(face, None)
    assert not teaching_labels(mine)
    reviewer.accept(face)
    assert len(teaching_labels(mine)) == 1
