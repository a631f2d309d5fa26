"""Saves that a browser's journal sends: late, more than once, and over somebody else's work."""

import uuid

import pytest

from lithoface.maps.models import Event, Face, Revision
from tests.support import TWO_DOMAINS, document, rectangle

FIRST = document(rectangle(0, 0, 50, 50))
SECOND = document(rectangle(0, 0, 60, 60))


class Tablet:
    """An editor that opened the face once, and never learns of a later version."""

    def __init__(self, person, face):
        self.person, self.face = person, face
        self.base = {**person.base(face), "drawing": str(uuid.uuid4())}

    def save(self, step, drawn):
        return self.person.save(self.face, drawn, step=step, **self.base)

    def submit(self):
        return self.person.call("POST", f"faces/{self.face}/submit", self.base)


@pytest.fixture
def face(geologist):
    return geologist.upload()


@pytest.fixture
def tablet(geologist, face):
    return Tablet(geologist, face)


def versions(person, face):
    """The author and the document of the current map, and then of those set aside."""
    current = person.map(face)
    others = [
        (each["saved_by"], person.ok("GET", f"faces/{face}/map", {"set_aside": each["id"]})["document"])
        for each in current["set_aside"]
    ]
    return [(current["saved_by"], current["document"]), *others]


def restore(person, face, **choice):
    current = person.map(face)
    choice = {"set_aside": current["set_aside"][0]["id"], "version": current["version"], **choice}
    return person.call("POST", f"faces/{face}/reopen", {"restore": choice})


def test_a_drawing_goes_on_after_a_lost_answer_and_a_late_request_undoes_nothing(tablet, geologist, face):
    assert tablet.save(1, FIRST).json() == {"version": 1}
    assert tablet.save(3, SECOND).json() == {"version": 2}
    assert tablet.save(2, TWO_DOMAINS).json() == tablet.save(3, SECOND).json() == {"version": 2}
    assert versions(geologist, face) == [("geologist", SECOND)]


def test_a_repeated_save_is_no_conflict_with_somebody_who_built_on_it(tablet, reviewer, face):
    tablet.save(1, FIRST)
    reviewer.save(face)
    assert tablet.save(1, FIRST).status_code == 200
    assert versions(reviewer, face) == [("reviewer", TWO_DOMAINS)]


def test_a_repeated_submission_adds_nothing_even_after_the_decision(tablet, reviewer, face):
    tablet.save(1, FIRST)
    assert tablet.submit().json()["state"] == "in_review"
    reviewer.reject(face)
    assert tablet.submit().json()["state"] == "rejected"
    assert (Revision.objects.count(), Event.objects.filter(kind="submitted").count()) == (1, 1)


def test_a_late_submission_does_not_send_somebody_elses_changes_to_review(tablet, reviewer, face):
    tablet.save(1, FIRST)
    reviewer.save(face)
    assert [tablet.submit().json()["code"] for _ in range(2)] == ["stale_version"] * 2


def test_the_save_that_comes_second_is_kept_once_and_the_two_can_be_swapped(tablet, geologist, reviewer, face):
    reviewer.save(face)
    codes = [tablet.save(step, drawn).json()["code"] for step, drawn in [(1, FIRST), (2, SECOND), (1, FIRST)]]
    assert codes == ["set_aside"] * 3
    assert versions(geologist, face) == [("reviewer", TWO_DOMAINS), ("geologist", SECOND)]
    assert restore(geologist, face, version=0).json()["code"] == "stale_version"
    restore(geologist, face)
    assert versions(geologist, face) == [("geologist", SECOND), ("reviewer", TWO_DOMAINS)]
    restore(reviewer, face)
    assert versions(geologist, face) == [("reviewer", TWO_DOMAINS), ("geologist", SECOND)]


def test_late_work_waits_for_a_review_and_then_revises_the_accepted_map(
    tablet, geologist, reviewer, administrator, face
):
    administrator.submit(face)
    assert tablet.save(1, FIRST).json()["code"] == "set_aside"
    assert restore(geologist, face).json()["code"] == "wrong_state"
    reviewer.accept(face)
    assert restore(geologist, face).json()["state"] == "reopened"
    assert versions(geologist, face) == [("geologist", FIRST), ("administrator", TWO_DOMAINS)]
    assert Face.objects.get().accepted.document == TWO_DOMAINS


def test_a_drawing_and_a_version_belong_to_one_face_and_one_author(tablet, geologist, reviewer, face):
    reviewer.save(face)
    tablet.save(1, FIRST)
    other = geologist.upload()
    assert reviewer.save(face, SECOND, step=2, **tablet.base).json()["code"] == "conflict"
    assert geologist.save(other, SECOND, step=2, **tablet.base).json()["code"] == "conflict"
    set_aside = {"set_aside": geologist.map(face)["set_aside"][0]["id"]}
    assert geologist.call("GET", f"faces/{other}/map", set_aside).status_code == 404
    assert geologist.call("POST", f"faces/{other}/reopen", {"restore": {**set_aside, "version": 0}}).status_code == 404


def test_a_drawing_without_its_step_is_refused(tablet, geologist, face):
    assert geologist.save(face, **tablet.base).status_code == 400
