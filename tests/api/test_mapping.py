from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from lithoface.maps.models import Face, Revision
from tests.support import TWO_DOMAINS, document, rectangle

ONE_DOMAIN = document(rectangle(0, 0, 50, 50))


@pytest.fixture
def face(geologist):
    return geologist.upload()


def history(person, face):
    return [(event["kind"], event["actor"], event["note"]) for event in person.ok("GET", f"faces/{face}")["history"]]


def at_once(*calls):
    def run(call):
        try:
            return call().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return sorted(pool.map(run, calls))


def test_a_saved_map_comes_back_unaltered(geologist, face):
    drawn = document(rectangle(0.0625, 0, 40, 64), objects=[{"id": "o", "class_id": 6, "box": [1, 2, 3.5, 4]}])
    assert geologist.save(face, drawn).json() == {"version": 1}
    assert geologist.map(face)["document"] == drawn


@pytest.mark.parametrize(
    ("drawn", "cause"),
    [
        (document(rectangle(0, 0, 50, 50), rectangle(40, 0, 90, 50)), "overlap"),
        (document(rectangle(0, 0, 97, 50)), "outside the 96 x 64 photo"),
        (document(rectangle(0, 0, 50, 50, class_id=9)), "no domain class with the id 9"),
        (document(rectangle(0, 0, "50", 50)), "$.regions[0].rings[0][1][0]"),
        (document(rectangle(0, 0, 50, 50, id="a\0")), "$.regions[0].id"),
        ({"regions": []}, "objects"),
    ],
)
def test_a_bad_map_is_refused_with_its_cause_and_the_saved_one_stays(geologist, face, drawn, cause):
    geologist.save(face)
    refused = geologist.save(face, drawn)
    assert refused.status_code == 400
    assert cause in refused.json()["message"]
    assert geologist.map(face)["document"] == TWO_DOMAINS


@pytest.mark.parametrize(
    ("body", "status"), [("[" * 10**5, 400), ("[]", 400), ("{", 400), (" " * 2**26, 413)], ids=range(4)
)
def test_a_body_that_is_no_map_gets_the_usual_error(geologist, face, body, status):
    url = f"/api/v1/mines/{geologist.mine.pk}/faces/{face}/map"
    response = geologist.client.put(url, body, content_type="application/json")
    assert (response.status_code, set(response.json())) == (status, {"code", "message", "fields"})


def test_a_save_over_somebody_elses_is_refused_but_a_repeated_one_succeeds(geologist, reviewer, face):
    geologist.save(face, version=0)
    assert geologist.save(face, version=0).json() == {"version": 1}
    assert reviewer.save(face, ONE_DOMAIN, version=0).json()["code"] == "stale_version"
    assert reviewer.call("POST", f"faces/{face}/submit", {"version": 0, "parent": None}).status_code == 409
    assert geologist.map(face)["document"] == TWO_DOMAINS


def test_retiring_a_class_does_not_block_a_save_that_uses_it(geologist, face, mine):
    mine.classes.update(retired=True)
    assert geologist.save(face).status_code == 200


def test_an_empty_map_cannot_be_submitted(geologist, face):
    assert "empty" in geologist.call("POST", f"faces/{face}/submit", geologist.base(face)).json()["message"]


def test_a_rejected_map_goes_back_with_its_reason_and_every_revision_is_kept(geologist, reviewer, face):
    geologist.submit(face, ONE_DOMAIN)
    assert geologist.save(face).json()["code"] == "wrong_state"
    no_reason = {"revision": reviewer.map(face)["parent"], "reason": " "}
    assert reviewer.call("POST", f"faces/{face}/reject", no_reason).status_code == 400
    assert reviewer.reject(face)["state"] == "rejected"
    geologist.submit(face)
    assert reviewer.accept(face)["state"] == "accepted"

    assert history(geologist, face)[1:] == [
        ("submitted", "geologist", ""),
        ("rejected", "reviewer", "The vein is missing."),
        ("submitted", "geologist", ""),
        ("accepted", "reviewer", ""),
    ]
    accepted = Face.objects.get().accepted
    assert [each.document for each in (accepted, accepted.parent, accepted.parent.parent)] == [TWO_DOMAINS] * 2 + [
        ONE_DOMAIN
    ]


def test_a_decision_on_an_older_submission_is_refused(geologist, reviewer, face):
    seen = geologist.submit(face, ONE_DOMAIN)["parent"]
    reviewer.reject(face)
    geologist.submit(face)
    assert "submitted again" in reviewer.call("POST", f"faces/{face}/accept", {"revision": seen}).json()["message"]


def test_nobody_accepts_their_own_map_unless_the_mine_allows_it(reviewer, administrator, face):
    revision = reviewer.submit(face)["parent"]
    assert reviewer.call("POST", f"faces/{face}/accept", {"revision": revision}).status_code == 403
    administrator.ok("PATCH", "", {"allows_self_review": True})
    reviewer.accept(face)
    assert history(reviewer, face)[-1] == ("accepted", "reviewer", "Accepted by its author.")


def test_an_accepted_map_stands_unchanged_while_it_is_revised(geologist, reviewer, face):
    geologist.submit(face)
    first = reviewer.accept(face)["parent"]
    assert geologist.save(face, ONE_DOMAIN).status_code == 409
    assert geologist.ok("POST", f"faces/{face}/reopen")["document"] == TWO_DOMAINS
    geologist.submit(face, ONE_DOMAIN)
    assert str(Face.objects.get().accepted_id) == first
    reviewer.accept(face)
    assert (Face.objects.get().accepted.document, Revision.objects.get(pk=first).document) == (ONE_DOMAIN, TWO_DOMAINS)


@pytest.mark.django_db(transaction=True)
def test_of_two_people_acting_at_once_one_succeeds(geologist, reviewer, administrator, face):
    saves = (lambda: geologist.save(face, version=0), lambda: reviewer.save(face, ONE_DOMAIN, version=0))
    assert at_once(*saves) == [200, 409]
    decision = {"revision": geologist.submit(face)["parent"], "reason": "No."}
    assert at_once(
        lambda: reviewer.call("POST", f"faces/{face}/accept", decision),
        lambda: administrator.call("POST", f"faces/{face}/reject", decision),
    ) == [200, 409]
    assert len(history(geologist, face)) == 3
