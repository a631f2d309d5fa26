"""Gina maps a face, Rita accepts it, and Sam is the only one left to give a second opinion."""

import uuid
from collections import defaultdict
from random import Random

import pytest
from django.urls import get_resolver

from lithoface.geometry.document import Document
from lithoface.maps.imports import record_import
from lithoface.maps.models import Event, Face, Revision, WorkingCopy
from lithoface.mines.people import remove_person, update_person
from lithoface.mines.services import update_mine
from lithoface.opinions import sampling
from lithoface.opinions.models import SecondOpinion
from lithoface.opinions.selectors import agreements
from tests.api.test_roles import endpoints
from tests.support import TWO_DOMAINS, document, rectangle

# The contact is at 60, where the accepted map has it at 40 of 96.
MOVED_CONTACT = document(rectangle(0, 0, 60, 64), rectangle(60, 0, 96, 64, class_id=2))
MOVED_IOU = (40 / 60 + 36 / 56) / 2


class Tablet:
    """Opens the oldest opinion that waits for a person."""

    def __init__(self, person):
        self.person, self.path = person, f"opinions/{person.ok('GET', 'opinions/waiting')[0]['id']}"
        self.base = {"version": self.read()["version"], "drawing": str(uuid.uuid4())}

    def read(self):
        return self.person.ok("GET", self.path)

    def save(self, drawn, step=1):
        return self.person.call("PUT", self.path, {**self.base, "step": step, "document": drawn})

    def finish(self, drawn=None, step=1):
        if drawn:
            assert self.save(drawn, step).status_code == 200
        return self.person.call("POST", f"{self.path}/finish", self.base)

    def decline(self):
        return self.person.call("POST", f"{self.path}/decline")


@pytest.fixture(autouse=True)
def every_face(mine):
    update_mine(mine, second_opinion_percent=100)


@pytest.fixture
def sam(person):
    return person("geologist", "sam")


@pytest.fixture
def accepted(geologist, reviewer):
    def accept(face=None, drawn=TWO_DOMAINS):
        face = face or geologist.upload()
        geologist.submit(face, drawn)
        reviewer.accept(face)
        return face

    return accept


@pytest.fixture
def face(sam, accepted):
    return accepted()


@pytest.fixture
def tablet(sam, face):
    return Tablet(sam)


def waiting(person):
    return [each["face"]["id"] for each in person.ok("GET", "opinions/waiting")]


def withdraw(reviewer, face):
    accepted = reviewer.map(face)["parent"]
    reviewer.ok("POST", f"faces/{face}/withdraw", {"revision": accepted, "reason": "Another heading's photo."})


def test_the_mine_sets_the_share_of_faces_that_is_picked(administrator, accepted, monkeypatch):
    class Dice(Random):
        def randrange(self, stop):
            return next(throws)

    throws = iter([0, 9, 10, 99])
    monkeypatch.setattr(sampling, "chance", Dice())
    assert administrator.call("PATCH", "", {"second_opinion_percent": 101}).status_code == 400
    administrator.ok("PATCH", "", {"second_opinion_percent": 0})
    accepted()
    assert administrator.ok("PATCH", "", {"second_opinion_percent": 10})["second_opinion_percent"] == 10
    faces = [accepted() for _ in range(3)]
    assert waiting(administrator) == faces[:1]


def test_nobody_is_asked_who_had_a_hand_in_the_map_or_cannot_map(person, geologist, accepted):
    drew, rejected, manager = person("geologist", "drew"), person("reviewer", "rejected"), person("manager")
    face = geologist.upload()
    assert drew.save(face, drawing=str(uuid.uuid4()), step=1).status_code == 200
    geologist.submit(face)
    rejected.reject(face)
    accepted(face)
    assert manager.ok("GET", "opinions")["counts"] == {"finished": 0, "waiting": 0, "declined": 0, "unassigned": 1}


def test_core_imports_and_maps_with_no_domain_take_no_part(sam, geologist, accepted):
    accepted(geologist.upload(kind="core"))
    accepted(drawn=document(objects=[{"id": "lamp", "class_id": 1, "box": [0, 0, 8, 8]}]))
    imported = geologist.upload()
    record_import(Face.objects.get(pk=imported), None, Document.from_json(TWO_DOMAINS), None)
    geologist.ok("POST", f"faces/{imported}/reopen")
    accepted(imported, MOVED_CONTACT)
    assert not SecondOpinion.objects.exists()


def test_only_the_photo_of_the_face_reaches_the_person_who_is_asked(sam, geologist, face, tablet):
    def is_kept_back(endpoint):
        method, path = endpoint.split(" ")
        response = sam.call(method, path.format_map(parts))
        return response.status_code == 403 and response.json()["code"] == "blind"

    sam.user.memberships.update(role="administrator")
    parts = defaultdict(uuid.uuid4, face_id=face, kind="full", halvings=0, column=0, row=0)
    of_face = [each for each in endpoints(get_resolver().url_patterns) if "{face_id}" in each]
    given = {each.split("/")[2] for each in of_face if not is_kept_back(each)}
    assert given == {"photo", "tiles", "features", "placement", "placements"}
    opinion = tablet.read()
    assert (opinion["document"], opinion["result"], "history" in opinion["face"]) == (document(), None, False)
    assert geologist.map(face)["document"] == TWO_DOMAINS


def test_finishing_measures_the_agreement_and_shows_both_maps_to_everybody(mine, person, sam, face, tablet):
    manager = person("manager")
    assert manager.call("GET", tablet.path).status_code == 404
    Revision.objects.update(draft_iou=0.9)
    assert [tablet.finish(MOVED_CONTACT).status_code, tablet.finish().status_code] == [204, 204]

    opinion = manager.ok("GET", tablet.path)
    assert (opinion["document"], opinion["result"]["accepted"]) == (MOVED_CONTACT, TWO_DOMAINS)
    [listed] = manager.ok("GET", "opinions")["results"]
    assert (listed["author"], listed["iou"], listed["draft_iou"]) == ("sam", pytest.approx(MOVED_IOU), 0.9)
    assert agreements(mine).get().revision == Face.objects.get().accepted
    assert (waiting(sam), sam.map(face)["document"]) == ([], TWO_DOMAINS)
    assert tablet.save(TWO_DOMAINS, step=2).json()["code"] == "wrong_state"


def test_an_opinion_leaves_nothing_that_training_or_the_kpis_read(tablet):
    def records():
        return [list(model.objects.values()) for model in (Face, Revision, WorkingCopy, Event)]

    before = records()
    assert tablet.finish(MOVED_CONTACT).status_code == 204
    assert records() == before


def test_ground_that_only_one_person_mapped_is_left_out(sam, accepted):
    accepted(drawn=document(rectangle(0, 0, 40, 32), rectangle(40, 0, 96, 32, class_id=2)))
    tablet = Tablet(sam)
    tablet.finish(document(rectangle(0, 16, 60, 64), rectangle(60, 16, 96, 64, class_id=2)))
    result = tablet.read()["result"]
    assert (result["iou"], result["coverage"]) == pytest.approx((MOVED_IOU, 0.5))


def test_domains_that_were_merged_meanwhile_agree(mine, tablet):
    mine.classes.filter(name="Vein").update(merged_into=3, retired=True)
    tablet.finish(document(rectangle(0, 0, 40, 64), rectangle(40, 0, 96, 64, class_id=3)))
    assert tablet.read()["result"]["iou"] == 1


def test_an_opinion_that_covers_almost_nothing_is_refused(sam, face, tablet):
    assert tablet.finish().status_code == 400
    assert "Too little" in tablet.finish(document(rectangle(0, 0, 23, 64))).json()["message"]
    assert waiting(sam) == [face]
    assert tablet.finish(document(rectangle(0, 0, 24, 64)), step=2).status_code == 204


def test_a_late_step_changes_nothing_and_a_second_device_is_told(sam, tablet):
    desk = Tablet(sam)
    assert [tablet.save(MOVED_CONTACT, step=2).json(), tablet.save(TWO_DOMAINS).json()] == [{"version": 1}] * 2
    assert [desk.save(TWO_DOMAINS).json()["code"], desk.finish().json()["code"]] == ["stale_version"] * 2
    assert tablet.save(document(rectangle(0, 0, 9, 9, class_id=99)), step=3).status_code == 400
    assert tablet.read()["document"] == MOVED_CONTACT


def test_nobody_else_can_draw_finish_or_decline_it(tablet, administrator):
    tablet.person = administrator
    assert {each.status_code for each in (tablet.save(TWO_DOMAINS), tablet.finish(), tablet.decline())} == {404}


def test_a_declined_face_goes_on_until_nobody_is_left(person, sam, face, tablet):
    tom = person("geologist", "tom")
    tablet.save(MOVED_CONTACT)
    assert [tablet.decline().status_code, tablet.decline().status_code] == [204, 204]
    assert (waiting(tom), Tablet(tom).read()["document"]) == ([face], document())
    assert sam.map(face)["document"] == TWO_DOMAINS
    Tablet(tom).decline()
    assert sam.ok("GET", "opinions")["counts"] == {"finished": 0, "waiting": 0, "declined": 2, "unassigned": 1}


@pytest.mark.parametrize("leave", [remove_person, lambda *who: update_person(*who, role="manager")])
def test_the_face_of_somebody_who_stops_mapping_goes_to_another(person, sam, face, leave):
    tom = person("administrator", "tom")
    update_person(sam.user.memberships.get(), tom.user, role="reviewer")
    assert waiting(tom) == []
    leave(sam.user.memberships.get(), tom.user)
    assert waiting(tom) == [face]


def test_a_withdrawal_ends_an_opinion_that_waits(sam, reviewer, face, tablet):
    withdraw(reviewer, face)
    assert (waiting(sam), tablet.read()["outcome"], sam.map(face)["state"]) == ([], "cancelled", "withdrawn")
    assert "no longer needed" in tablet.save(MOVED_CONTACT).json()["message"]


def test_an_opinion_is_measured_against_the_map_that_stands_when_it_is_finished(
    mine, geologist, reviewer, accepted, face, tablet
):
    def supersede(drawn):
        geologist.ok("POST", f"faces/{face}/reopen")
        accepted(face, drawn)

    supersede(MOVED_CONTACT)
    tablet.finish(MOVED_CONTACT)
    supersede(TWO_DOMAINS)
    withdraw(reviewer, face)
    assert [(each.iou, each.revision.document) for each in agreements(mine)] == [(1, MOVED_CONTACT)]
    assert SecondOpinion.objects.count() == 1
