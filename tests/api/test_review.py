"""The queue's order, what a reviewer is shown, and their decisions."""

import importlib
from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from lithoface.maps.models import Event, Face, Revision
from lithoface.review.models import Assessment
from tests.drafted import give_draft
from tests.support import TWO_DOMAINS, document, rectangle

ALL_BRECCIA = document(rectangle(0, 0, 96, 64, class_id=3))
WIDER_VEIN = document(rectangle(0, 0, 16, 64), rectangle(16, 0, 96, 64, class_id=2))
MESH = {"id": "o", "class_id": 1, "box": [10, 10, 30, 30]}


@pytest.fixture(autouse=True)
def classes(mine):
    mine.classes.filter(name="Vein").update(is_ore=True)
    mine.classes.filter(kind="object", class_id=1).update(policy="flag")


def submitted(geologist, name, drawn=TWO_DOMAINS, doubted=None, **place):
    face = geologist.upload(name=f"{name}.png", **place)
    if doubted:
        give_draft(face, TWO_DOMAINS, doubted)
    geologist.submit(face, drawn)
    return face


def queue_of(reviewer):
    results = reviewer.ok("GET", "review-queue")["results"]
    return {each["face"]["name"]: {r["kind"]: round(r["value"], 2) for r in each["reasons"]} for each in results}


def test_the_queue_puts_risk_first_and_says_why(geologist, reviewer):
    submitted(reviewer, "own", doubted=(40, 0, 96, 64))
    submitted(geologist, "clean")
    submitted(geologist, "doubted waste", doubted=(0, 0, 30, 64))
    submitted(geologist, "mesh", TWO_DOMAINS | {"objects": [MESH]})
    submitted(geologist, "doubted ore", doubted=(39, 0, 96, 32))
    old = submitted(geologist, "old")
    Revision.objects.filter(face=old).update(created_at=timezone.now() - timedelta(hours=72))
    assert list(queue_of(reviewer).items()) == [
        ("old", {"age": 72}),
        ("doubted ore", {"doubt": 0.5}),
        ("mesh", {"flagged": 1}),
        ("clean", {}),
        ("doubted waste", {}),
        ("own", {"doubt": 0.98}),
    ]


def test_a_simulated_submission_says_so(geologist, reviewer):
    simulated, _ = submitted(geologist, "simulated"), submitted(geologist, "real")
    Event.objects.filter(face=simulated).update(is_simulated=True)
    assert [each["is_simulated"] for each in reviewer.ok("GET", "review-queue")["results"]] == [True, False]


def test_ground_that_the_geologist_redrew_is_no_longer_doubted(geologist, reviewer):
    submitted(geologist, "redrawn", WIDER_VEIN, doubted=(16, 0, 40, 64))
    assert queue_of(reviewer) == {"redrawn": {}}


def test_a_face_disagrees_until_one_neighbour_is_like_it(geologist, reviewer):
    reviewer.accept(submitted(geologist, "first", heading="North"))
    submitted(geologist, "second", ALL_BRECCIA, heading="North")
    assert queue_of(reviewer) == {"second": {"disagreement": 1}}
    third = submitted(geologist, "third", ALL_BRECCIA, heading="North")
    assert queue_of(reviewer) == {"second": {}, "third": {}}
    reviewer.reject(third)
    assert queue_of(reviewer) == {"second": {"disagreement": 1}}


def test_the_queue_takes_as_many_queries_however_long_it_is(geologist, reviewer):
    counts = []
    for _ in range(2):
        for name in "abc":
            submitted(geologist, name, heading="North")
        with CaptureQueriesContext(connection) as queries:
            queue_of(reviewer)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_map_submitted_before_an_upgrade_is_assessed_when_the_queue_is_read(geologist, reviewer):
    submitted(geologist, "mesh", TWO_DOMAINS | {"objects": [MESH]})
    Assessment.objects.all().delete()
    assert queue_of(reviewer) == {"mesh": {"flagged": 1}}


def test_the_reviewer_gets_the_places_to_check_the_changes_and_the_next_face(geologist, reviewer):
    face = submitted(geologist, "face", WIDER_VEIN | {"objects": [MESH]}, doubted=(60, 20, 80, 50), heading="North")
    after = geologist.upload(heading="North")
    review = reviewer.ok("GET", f"faces/{face}/review")
    assert review["stops"] == [
        {"kind": "doubt", "class_id": 2, "box": [60, 20, 80, 50]},
        {"kind": "object", "class_id": 1, "box": MESH["box"]},
    ]
    assert (review["changed_share"], review["next"]["id"]) == (24 / 96, after)
    assert reviewer.call("GET", review["changes_url"])["Content-Type"] == "image/png"


def decide(reviewer, face, decision, **body):
    return reviewer.call("POST", f"faces/{face}/{decision}", {"revision": reviewer.map(face)["parent"], **body})


def test_a_correction_is_accepted_beside_the_submission_and_measured_against_the_draft(geologist, reviewer):
    face = submitted(geologist, "face", doubted=(0, 0, 1, 1))
    assert decide(reviewer, face, "accept", document=WIDER_VEIN).json()["document"] == WIDER_VEIN
    accepted = Face.objects.get(pk=face).accepted
    assert (accepted.parent.document, accepted.parent.is_corrected) == (TWO_DOMAINS, False)
    assert (accepted.changed_share, accepted.is_corrected) == (24 / 96, True)
    assert accepted.draft_iou == pytest.approx((16 / 40 + 56 / 80) / 2)
    assert Event.objects.last().is_corrected


def test_the_migration_measures_the_maps_of_an_older_site(mine, reviewer):
    mine.allows_self_review = True
    mine.save()
    reviewer.accept(submitted(reviewer, "face", WIDER_VEIN, doubted=(0, 0, 1, 1)))
    Revision.objects.update(changed_share=None, draft_iou=None, is_corrected=None)
    Event.objects.update(is_own=False)
    importlib.import_module("lithoface.maps.migrations.0005_measure_earlier_maps").measure(apps, None)
    measured = dict(Revision.objects.values_list("kind", "changed_share"))
    assert measured == {"prediction": None, "submission": 24 / 96, "accepted": 24 / 96}
    assert list(Event.objects.filter(is_own=True).values_list("kind", flat=True)) == ["accepted"]


@pytest.mark.parametrize(
    ("decision", "body", "cause"),
    [
        ("accept", {"document": document(rectangle(0, 0, 50, 64), rectangle(40, 0, 96, 64))}, "overlap"),
        ("accept", {"document": document()}, "empty"),
        ("reject", {}, "Say what needs to change"),
        ("reject", {"category": "colour"}, "category"),
        ("reject", {"comments": [{"point": [97, 5], "text": "Here"}]}, "outside the photo"),
        ("reject", {"comments": [{"point": [5, 5], "text": " "}]}, "blank"),
    ],
)
def test_a_faulty_decision_is_refused_and_changes_nothing(geologist, reviewer, decision, body, cause):
    face = submitted(geologist, "face")
    response = decide(reviewer, face, decision, **body)
    assert (response.status_code, geologist.map(face)["state"]) == (400, "in_review")
    assert cause in response.json()["message"]


def test_a_rejection_keeps_its_reason_and_pins_and_whoever_comes_second_is_told_who_decided(
    geologist, reviewer, person
):
    face = submitted(geologist, "face")
    comments = [{"point": [5.5, 6], "text": "<b>Wider</b> here"}]
    decide(reviewer, face, "reject", category="contact", comments=comments)
    event = geologist.ok("GET", f"faces/{face}")["history"][-1]
    assert (event["category"], event["comments"]) == ("contact", comments)
    late = decide(person("reviewer", "second"), face, "accept")
    assert late.status_code == 409
    assert late.json()["message"] == "reviewer has already rejected this map, and that decision stands."


def test_a_review_cannot_have_taken_longer_than_the_map_has_waited(geologist, reviewer):
    face = submitted(geologist, "face")
    Revision.objects.update(created_at=timezone.now() - timedelta(seconds=100))
    decide(reviewer, face, "accept", effort={"began_seconds_ago": 5000, "hands_on_seconds": 4000})
    event = Event.objects.last()
    assert [(event.at - event.began_at).total_seconds(), event.hands_on_seconds] == pytest.approx([100, 100], abs=60)
