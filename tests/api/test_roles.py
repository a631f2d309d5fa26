"""Tries every endpoint under a mine as each role, as a member of another mine, and signed out."""

import re
import uuid

import pytest
from django.urls import get_resolver

from lithoface.mines.services import create_mine
from tests.support import Person

EVERYONE = {"geologist", "reviewer", "manager", "administrator"}
MAPPERS = EVERYONE - {"manager"}
REVIEWERS = {"reviewer", "administrator"}
MANAGERS = {"manager", "administrator"}
ADMINISTRATORS = {"administrator"}
RULES = {
    "PATCH ": ADMINISTRATORS,
    "POST classes": ADMINISTRATORS,
    "PATCH classes/{id}": ADMINISTRATORS,
    "POST classes/{id}/merge": ADMINISTRATORS,
    "GET people": ADMINISTRATORS,
    "POST people": ADMINISTRATORS,
    "PATCH people/{id}": ADMINISTRATORS,
    "DELETE people/{id}": ADMINISTRATORS,
    "GET headings": EVERYONE,
    "GET faces": EVERYONE,
    "POST faces": MAPPERS,
    "GET faces/places": EVERYONE,
    "POST faces/move": MAPPERS,
    "POST faces/submit": MAPPERS,
    "POST faces/accept-proposals": MAPPERS,
    "POST faces/dismiss-proposals": MAPPERS,
    "GET faces/{face_id}": EVERYONE,
    "PUT faces/{face_id}": MAPPERS,
    "GET faces/{face_id}/map": EVERYONE,
    "PUT faces/{face_id}/map": MAPPERS,
    "POST faces/{face_id}/submit": MAPPERS,
    "POST faces/{face_id}/reopen": MAPPERS,
    "POST faces/{face_id}/accept": REVIEWERS,
    "POST faces/{face_id}/reject": REVIEWERS,
    "GET faces/{face_id}/review": REVIEWERS,
    "POST faces/{face_id}/withdraw": REVIEWERS,
    "GET faces/{face_id}/revisions": EVERYONE,
    "GET faces/{face_id}/revisions/{id}/map": EVERYONE,
    "GET faces/{face_id}/revisions/{id}/differences/{other}": EVERYONE,
    "GET faces/{face_id}/revisions/{id}/changes/{other}": EVERYONE,
    "GET review-queue": REVIEWERS,
    "GET inbox": EVERYONE,
    "GET inbox/unread": EVERYONE,
    "POST inbox/read": EVERYONE,
    "GET inbox/email": EVERYONE,
    "PUT inbox/email": EVERYONE,
    "GET opinions": EVERYONE,
    "GET opinions/waiting": MAPPERS,
    "GET opinions/{id}": EVERYONE,
    "PUT opinions/{id}": MAPPERS,
    "POST opinions/{id}/finish": MAPPERS,
    "POST opinions/{id}/decline": MAPPERS,
    "GET faces/{face_id}/features": EVERYONE,
    "GET faces/{face_id}/drafting": EVERYONE,
    "POST faces/{face_id}/drafting": MAPPERS,
    "GET faces/{face_id}/photo/{kind}": EVERYONE,
    "GET faces/{face_id}/tiles/{halvings}/{column}/{row}": EVERYONE,
    "GET faces/{face_id}/revisions/{id}/mask": EVERYONE,
    "GET faces/{face_id}/revisions/{id}/confidence": EVERYONE,
    "GET readiness": EVERYONE,
    "GET label-next": EVERYONE,
    "GET separability": EVERYONE,
    "GET augmentation": EVERYONE,
    "POST augmentation": MAPPERS,
    "GET training": EVERYONE,
    "POST training": MAPPERS,
    "GET models": EVERYONE,
    "POST models/{id}/make-live": MAPPERS,
    "GET models/{id}/snapshot": EVERYONE,
    "GET activity": EVERYONE,
    "POST jobs/{id}/cancel": MAPPERS,
    "GET kpis": MANAGERS,
    "GET kpis/faces": MANAGERS,
    "GET kpis/export": MANAGERS,
    "PUT kpis/targets": MANAGERS,
}
OUTSIDE_MINES = {
    "GET session",
    "POST session",
    "DELETE session",
    "POST setup",
    "POST password",
    "GET mines",
    "POST mines",
}


def endpoints(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(pattern.pattern))
        if hasattr(pattern, "url_patterns"):
            yield from endpoints(pattern.url_patterns, route)
        elif view := getattr(pattern.callback, "view_class", None):
            path = re.sub(r"^api/v1/(mines/\{mine_id\}/?)?", "", route)
            methods = ("get", "post", "put", "patch", "delete")
            yield from (f"{method.upper()} {path}" for method in methods if hasattr(view, method))


def statuses(person, face):
    def status(endpoint):
        method, path = endpoint.split(" ")
        path = path.format(face_id=face, id=uuid.uuid4(), other=uuid.uuid4(), kind="full", halvings=0, column=0, row=0)
        return person.call(method, path).status_code

    return {endpoint: status(endpoint) for endpoint in RULES}


def test_every_endpoint_has_a_rule():
    assert set(endpoints(get_resolver().url_patterns)) == RULES.keys() | OUTSIDE_MINES


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_a_role_reaches_its_own_endpoints_and_no_others(person, geologist, role):
    found = statuses(person(role, "somebody"), geologist.upload())
    assert {endpoint for endpoint, status in found.items() if status != 403} == {
        endpoint for endpoint, roles in RULES.items() if role in roles
    }
    assert set(found.values()) <= {200, 202, 400, 403, 404, 409}


def test_nothing_of_a_mine_exists_for_the_administrator_of_another(person, geologist):
    outsider = person("administrator", of=create_mine("Other"))
    assert set(statuses(outsider, geologist.upload()).values()) == {404}
    assert [mine["name"] for mine in outsider.ok("GET", "/api/v1/mines")] == ["Other"]


def test_a_face_cannot_be_reached_through_another_mine(person, geologist):
    other = create_mine("Other")
    outsider = Person(person("administrator", of=other).user, other)
    found = statuses(outsider, geologist.upload())
    assert {status for endpoint, status in found.items() if "{face_id}" in endpoint} == {404}


def test_everything_is_closed_to_somebody_signed_out(mine, geologist):
    stranger = Person(None, mine)
    assert set(statuses(stranger, geologist.upload()).values()) == {401}
    for method, path in (("GET", "mines"), ("POST", "mines"), ("POST", "password")):
        assert stranger.call(method, f"/api/v1/{path}").status_code == 401


def test_somebody_removed_from_a_mine_loses_its_photos_at_once(geologist, administrator):
    photo = f"faces/{geologist.upload()}/photo/preview"
    assert geologist.call("GET", photo).status_code == 200
    administrator.ok("DELETE", f"people/{geologist.user.memberships.get().pk}")
    assert geologist.call("GET", photo).status_code == 404
