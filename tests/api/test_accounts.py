from datetime import timedelta

import pytest
from django.db.models import F
from rest_framework.test import APIClient

from lithoface.accounts.models import Guess, User
from lithoface.accounts.services import setup_token
from lithoface.mines.services import create_mine
from tests.support import Person

PASSWORD = "a long password"


@pytest.fixture
def stranger(db):
    return Person(None, None)


@pytest.fixture
def site_administrator(mine):
    return Person(User.objects.create_superuser("root", password=PASSWORD), mine)


def sign_in(person, username, password=PASSWORD):
    return person.call("POST", "/api/v1/session", {"username": username, "password": password})


def test_only_the_printed_link_creates_the_first_administrator_and_only_once(stranger):
    assert stranger.ok("GET", "/api/v1/session") == {"user": None, "needs_setup": True}
    form = {"username": "ana", "password": PASSWORD}
    assert stranger.call("POST", "/api/v1/setup", {**form, "token": "guess"}).status_code == 403
    assert stranger.ok("POST", "/api/v1/setup", {**form, "token": setup_token()})["user"]["is_site_administrator"]
    assert (
        stranger.call("POST", "/api/v1/setup", {**form, "username": "eve", "token": setup_token()}).status_code == 409
    )


def test_a_username_is_the_same_in_any_letter_case(stranger, geologist):
    assert sign_in(stranger, " Geologist").json()["user"]["username"] == "geologist"
    stranger.ok("DELETE", "/api/v1/session")
    assert stranger.ok("GET", "/api/v1/session")["user"] is None


@pytest.mark.parametrize("username", ["geologist", "nobody"])
def test_guessing_is_stopped_whether_or_not_the_account_exists(stranger, geologist, username):
    assert [sign_in(stranger, username, "wrong").status_code for _ in range(11)] == [400] * 10 + [429]
    assert sign_in(stranger, username.upper()).status_code == 429


def test_a_guesser_locks_nobody_out_of_another_machine_or_for_long(stranger, geologist):
    for _ in range(11):
        sign_in(stranger, "geologist", "wrong")
    elsewhere = Person(None, None)
    elsewhere.client.defaults["REMOTE_ADDR"] = "192.0.2.7"
    assert sign_in(elsewhere, "geologist").status_code == 200
    assert sign_in(stranger, "geologist").status_code == 429
    Guess.objects.update(at=F("at") - timedelta(minutes=16))
    assert sign_in(stranger, "geologist").status_code == 200


def test_trying_one_password_on_many_accounts_is_stopped(stranger):
    assert [sign_in(stranger, f"person{number}").status_code for number in range(101)] == [400] * 100 + [429]


def test_a_write_from_another_site_is_refused(stranger, geologist):
    stranger.client = APIClient(enforce_csrf_checks=True)
    assert sign_in(stranger, "geologist").status_code == 403
    stranger.client.force_login(geologist.user)
    assert stranger.call("POST", f"/api/v1/mines/{geologist.mine.pk}/training").status_code == 403


def test_changing_a_password_needs_the_current_one_and_a_strong_new_one(stranger, geologist):
    def change(current, new):
        return geologist.call("POST", "/api/v1/password", {"current_password": current, "new_password": new})

    assert "current password" in change("wrong", "another long one").json()["message"]
    assert "too short" in change(PASSWORD, "k3!x").json()["message"]
    assert change(PASSWORD, "another long one").status_code == 204
    assert geologist.call("GET", "faces").status_code == 200
    assert sign_in(stranger, "geologist", "another long one").status_code == 200


def test_a_new_mine_has_the_six_object_classes(site_administrator, administrator):
    assert administrator.call("POST", "/api/v1/mines", {"name": "Mine"}).status_code == 403
    mine = site_administrator.ok("POST", "/api/v1/mines", {"name": "La Niña", "time_zone": "America/Santiago"})
    assert [each["code"] for each in mine["classes"]] == ["MESH", "SUPPORT", "WATER", "LAMP", "PAINT", "MUCK"]
    assert site_administrator.call("POST", "/api/v1/mines", {"name": "la  nin\u0303a"}).status_code == 409
    assert "time_zone" in site_administrator.call("PATCH", "", {"time_zone": "../Lima"}).json()["fields"]


def test_a_class_keeps_its_id_and_a_retired_id_is_not_used_again(administrator):
    made = administrator.ok("POST", "classes", {"kind": "domain", "name": "Brecha Qz/Py silícea"})
    assert (made["class_id"], made["code"]) == (4, "BRECHAQZ")
    assert administrator.ok("PATCH", f"classes/{made['id']}", {"name": "Old", "retired": True})["class_id"] == 4
    again = administrator.ok("POST", "classes", {"kind": "domain", "name": "Brecha Qz/Py"})
    assert (again["class_id"], again["code"]) == (5, "BRECHAQZ2")
    assert administrator.call("POST", "classes", {"kind": "domain", "name": "VEIN "}).status_code == 409


def test_an_administrator_adds_a_person_who_can_then_sign_in(stranger, administrator):
    assert (
        "Give a password"
        in administrator.call("POST", "people", {"username": "luz", "role": "manager"}).json()["message"]
    )
    administrator.ok("POST", "people", {"username": "Luz", "role": "manager", "password": PASSWORD})
    sign_in(stranger, "luz")
    assert [mine["role"] for mine in stranger.ok("GET", "/api/v1/mines")] == ["manager"]


def test_a_mines_administrator_cannot_take_over_somebody_from_another_mine(person, administrator, site_administrator):
    person("administrator", "boss", of=create_mine("Other"))
    form = {"username": "boss", "role": "geologist"}
    assert administrator.call("POST", "people", {**form, "password": "taken over now"}).status_code == 409
    path = f"people/{administrator.ok('POST', 'people', form)['id']}"
    assert administrator.call("PATCH", path, {"password": "taken over now"}).status_code == 403
    site_administrator.ok("PATCH", path, {"password": "a fresh password"})
    assert User.objects.get(username="boss").check_password("a fresh password")


def test_an_administrator_cannot_lock_themselves_out(administrator):
    path = f"people/{administrator.user.memberships.get().pk}"
    assert administrator.call("PATCH", path, {"role": "manager"}).status_code == 400
    assert administrator.call("DELETE", path).status_code == 400
