import io
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone
from rest_framework.test import APIClient

from lithoface.common.errors import Refusal
from lithoface.mines.models import Membership
from lithoface.tokens.models import Token
from lithoface.tokens.services import MOST_TOKENS, create_token
from tests.support import TWO_DOMAINS, Person

TOKENS = "/api/v1/tokens"


def holding(secret, mine):
    script = Person(None, mine)
    script.client = APIClient(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"})
    return script


@pytest.fixture
def made(geologist):
    return geologist.ok("POST", TOKENS, {"name": "Camera upload"})


@pytest.fixture
def script(made, mine):
    return holding(made["secret"], mine)


def refusal(person):
    response = person.call("GET", "faces")
    return response.status_code, response.json().get("code")


def test_a_token_acts_as_its_owner_with_no_cookie_and_no_csrf_token(script):
    face = script.upload()
    assert script.submit(face)["document"] == TWO_DOMAINS
    assert script.ok("GET", f"faces/{face}")["history"][-1]["actor"] == "geologist"
    assert not script.client.cookies


def test_a_token_has_the_roles_that_its_owner_has_now(script, geologist):
    assert script.call("GET", "review-queue").status_code == 403
    Membership.objects.filter(user=geologist.user).update(role="reviewer")
    assert script.call("GET", "review-queue").status_code == 200
    Membership.objects.filter(user=geologist.user).delete()
    assert refusal(script) == (404, "not_found")


def test_the_secret_is_shown_once_and_never_stored(made, geologist):
    assert geologist.ok("GET", TOKENS) == [made["token"]]
    assert made["secret"].endswith(made["token"]["ending"])
    assert made["secret"][-12:] not in f"{made['token']} {Token.objects.values().get()}"


def test_the_last_use_is_noted_but_not_at_every_request(script, geologist):
    def last_use():
        return geologist.ok("GET", TOKENS)[0]["last_used_at"]

    assert last_use() is None
    script.ok("GET", "faces")
    first = last_use()
    script.ok("GET", "faces")
    assert last_use() == first
    Token.objects.update(last_used_at=timezone.now() - timedelta(minutes=2))
    script.ok("GET", "faces")
    assert last_use() > first


def test_a_revoked_token_stops_at_once(script, made, geologist):
    script.ok("GET", "faces")
    geologist.ok("DELETE", f"{TOKENS}/{made['token']['id']}")
    assert refusal(script) == (401, "invalid_token")
    assert geologist.ok("GET", TOKENS) == []


def test_the_audit_page_names_tokens_made_and_revoked(made, geologist, administrator):
    geologist.ok("DELETE", f"{TOKENS}/{made['token']['id']}")
    deeds = administrator.ok("GET", "audit", {"person": "geologist"})["results"]
    assert [(deed["action"], deed["subject"]) for deed in deeds[:2]] == [
        ("Revoked an API token", "Camera upload"),
        ("Made an API token", "Camera upload"),
    ]


def test_a_token_stops_when_it_expires(geologist, mine):
    script = holding(geologist.ok("POST", TOKENS, {"name": "Trial", "days": 30})["secret"], mine)
    script.ok("GET", "faces")
    assert (Token.objects.get().expires_at - timezone.now()).days == 29
    Token.objects.update(expires_at=timezone.now())
    assert refusal(script) == (401, "invalid_token")
    assert geologist.ok("GET", TOKENS)[0]["is_expired"]


def test_a_token_stops_with_its_owners_account(script, geologist):
    geologist.user.is_active = False
    geologist.user.save()
    assert refusal(script) == (401, "invalid_token")


def test_a_token_cannot_make_tokens(script):
    assert script.call("POST", TOKENS, {"name": "Another"}).status_code == 403
    assert Token.objects.count() == 1


def test_nobody_sees_or_revokes_anothers_token(made, administrator):
    assert administrator.ok("GET", TOKENS) == []
    assert administrator.call("DELETE", f"{TOKENS}/{made['token']['id']}").status_code == 404


def test_a_wrong_token_is_refused_even_beside_a_cookie(made, geologist):
    geologist.client.credentials(HTTP_AUTHORIZATION=f"Bearer {made['secret']}é")
    assert refusal(geologist) == (401, "invalid_token")


@pytest.mark.parametrize("credentials", ["Basic dXNlcjpwYXNz", "Bearer eyJhbGciOi", "Bearer"])
def test_a_proxys_own_credentials_neither_open_nor_close_the_site(credentials, geologist, mine):
    stranger = Person(None, mine)
    for each in (geologist, stranger):
        each.client.credentials(HTTP_AUTHORIZATION=credentials)
    assert [refusal(geologist), refusal(stranger)] == [(200, None), (401, "not_authenticated")]


def test_a_person_has_only_so_many_tokens(geologist):
    for number in range(MOST_TOKENS):
        create_token(geologist.user, str(number))
    assert geologist.call("POST", TOKENS, {"name": "One more"}).status_code == 409


def test_the_command_prints_a_token_and_nothing_else(geologist, mine):
    printed = io.StringIO()
    call_command("token", "Geologist", "--name", "Nightly export", stdout=printed)
    assert holding(printed.getvalue().strip(), mine).ok("GET", TOKENS)[0]["name"] == "Nightly export"
    with pytest.raises(Refusal, match="username nobody"):
        call_command("token", "nobody", "--name", "x")
    with pytest.raises(Refusal, match="--days"):
        call_command("token", "geologist", "--name", "x", "--days", "0")
