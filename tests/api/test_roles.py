"""Tries every endpoint as each role, as a member of another mine, and signed out."""

import uuid

import pytest
from django.urls import get_resolver

from lithoface.audit.actions import REQUESTS, endpoint_of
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
    "GET status": ADMINISTRATORS,
    "GET failed-jobs": ADMINISTRATORS,
    "POST failed-jobs/retry": ADMINISTRATORS,
    "POST jobs/{id}/retry": ADMINISTRATORS,
    "GET audit": ADMINISTRATORS,
    "PATCH survey/conventions": ADMINISTRATORS,
    "GET survey/conventions": EVERYONE,
    "GET survey/stations": EVERYONE,
    "GET survey/positions": EVERYONE,
    "GET survey/assays": EVERYONE,
    "GET faces/{face_id}/placement": EVERYONE,
    "GET faces/{face_id}/placements": EVERYONE,
    "GET faces/{face_id}/grade": EVERYONE,
    "GET faces/{face_id}/forecast": EVERYONE,
    "GET model/builds": EVERYONE,
    "GET model/places": EVERYONE,
    "GET model/scene": EVERYONE,
    "GET model/meshes/{key}": EVERYONE,
    "GET exports": EVERYONE,
    "POST exports": EVERYONE,
    "GET exports/{id}": EVERYONE,
    "POST exports/{id}/cancel": EVERYONE,
    "GET exports/{id}/archive": EVERYONE,
    "GET faces/{face_id}/sheet": EVERYONE,
    "GET models/{id}/onnx": EVERYONE,
    "POST survey/stations/import": MAPPERS,
    "POST survey/positions/import": MAPPERS,
    "POST survey/assays/import": MAPPERS,
    "DELETE survey/stations/{id}": MAPPERS,
    "PUT faces/{face_id}/placement": MAPPERS,
    "DELETE faces/{face_id}/placement": MAPPERS,
    "POST model/builds": MAPPERS,
    "GET imports": REVIEWERS,
    "POST imports": REVIEWERS,
    "GET imports/{id}": REVIEWERS,
    "DELETE imports/{id}": REVIEWERS,
    "POST imports/{id}/files": REVIEWERS,
    "POST imports/{id}/inspect": REVIEWERS,
    "POST imports/{id}/start": REVIEWERS,
    "POST imports/{id}/cancel": REVIEWERS,
    "GET imports/{id}/remarks": REVIEWERS,
}
SIGNED_IN = {"POST password", "GET mines", "GET tokens", "POST tokens", "DELETE tokens/{id}"}
SITE_ADMINISTRATORS = {"POST mines", "GET metrics"}
PUBLIC = {
    *("GET session", "POST session", "DELETE session", "POST setup", "POST password/forgotten", "POST password/reset"),
    *("GET sign-in-options", "POST company-sign-in", "GET company-sign-in/callback"),
    # Plain functions, none of which reads a mine's data.
    *("ANY schema", "ANY docs", "ANY docs/start.js", "ANY docs/swagger-ui.js", "ANY docs/swagger-ui.css"),
    *("ANY healthz", "ANY sw.js", "ANY ^api(?:/|$)", "ANY ^(?!static/)"),
}


def endpoints(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from endpoints(pattern.url_patterns, route)
        elif view := getattr(pattern.callback, "view_class", None):
            methods = ("get", "post", "put", "patch", "delete")
            yield from (endpoint_of(method.upper(), route) for method in methods if hasattr(view, method))
        else:
            yield endpoint_of("ANY", route)


def outside_mines(person):
    def status(endpoint):
        method, path = endpoint.split(" ")
        return person.call(method, "/metrics" if path == "metrics" else f"/api/v1/{path}".format(id=uuid.uuid4()))

    return {endpoint: status(endpoint).status_code for endpoint in SIGNED_IN | SITE_ADMINISTRATORS}


def statuses(person, face):
    def status(endpoint):
        method, path = endpoint.split(" ")
        unknown = {"id": uuid.uuid4(), "other": uuid.uuid4(), "key": "0" * 64}
        path = path.format(face_id=face, kind="full", halvings=0, column=0, row=0, **unknown)
        return person.call(method, path).status_code

    return {endpoint: status(endpoint) for endpoint in RULES}


def test_every_endpoint_has_a_rule():
    assert set(endpoints(get_resolver().url_patterns)) == RULES.keys() | SIGNED_IN | SITE_ADMINISTRATORS | PUBLIC


def test_the_audit_page_names_only_endpoints_that_exist():
    assert REQUESTS.keys() <= set(endpoints(get_resolver().url_patterns))


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_a_role_reaches_its_own_endpoints_and_no_others(person, geologist, role):
    somebody = person(role, "somebody")
    assert {endpoint for endpoint, status in outside_mines(somebody).items() if status == 403} == SITE_ADMINISTRATORS
    found = statuses(somebody, geologist.upload())
    assert {endpoint for endpoint, status in found.items() if status != 403} == {
        endpoint for endpoint, roles in RULES.items() if role in roles
    }
    assert set(found.values()) <= {200, 201, 202, 204, 400, 403, 404, 409}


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
    assert set(outside_mines(stranger).values()) == {401}


def test_somebody_removed_from_a_mine_loses_its_photos_at_once(geologist, administrator):
    photo = f"faces/{geologist.upload()}/photo/preview"
    assert geologist.call("GET", photo).status_code == 200
    administrator.ok("DELETE", f"people/{geologist.user.memberships.get().pk}")
    assert geologist.call("GET", photo).status_code == 404
