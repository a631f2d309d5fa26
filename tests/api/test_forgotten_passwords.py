import re
from urllib.parse import unquote

import pytest

from tests.mailbox import Mailbox
from tests.site import wait_for
from tests.support import Person

NEW = "another long one"


@pytest.fixture
def mailbox(settings):
    with Mailbox() as mailbox:
        settings.MAILERS = {"default": {"OPTIONS": {"host": "127.0.0.1", "port": mailbox.port}}}
        settings.SITE_URL = "http://mine.test"
        yield mailbox


def ask(name):
    return Person(None, None).call("POST", "/api/v1/password/forgotten", {"name": name})


def token_in(mailbox):
    letter = wait_for(lambda: mailbox.messages)[0]
    return unquote(re.search(r"http://mine.test/reset-password#(\S+)", letter.get_content())[1])


def reset(token, password=NEW):
    return Person(None, None).call("POST", "/api/v1/password/reset", {"token": token, "password": password})


def test_a_link_sets_a_new_password_once_and_ends_other_sign_ins(mailbox, geologist):
    geologist.ok("PUT", "inbox/email", {"email": "gina@mine.test"})
    assert [ask(name).status_code for name in ("GINA@mine.test", "geologist", "nobody")] == [204] * 3
    token = token_in(mailbox)
    assert "too short" in reset(token, "k3!x").json()["message"]
    assert reset(token).json()["user"]["username"] == "geologist"
    assert reset(token, "yet another one").status_code == 403
    assert geologist.call("GET", "faces").status_code == 401
    assert mailbox.recipients == ["gina@mine.test"]


def test_a_link_expires_and_opens_no_other_account(mailbox, geologist, reviewer, settings):
    geologist.ok("PUT", "inbox/email", {"email": "gina@mine.test"})
    ask("geologist")
    assert reset(token_in(mailbox).replace("geologist", "reviewer")).status_code == 403
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert reset(token_in(mailbox)).status_code == 403


def test_a_mines_administrator_cannot_send_themselves_somebodys_link(mailbox, administrator, reviewer):
    reviewer.ok("PUT", "inbox/email", {"email": "rita@mine.test"})
    administrator.ok("PATCH", f"people/{reviewer.user.memberships.get().pk}", {"email": "boss@mine.test"})
    ask("reviewer")
    reviewer.user.refresh_from_db()
    assert reviewer.user.reset_sent_at is None


def test_a_site_with_no_mail_says_whom_to_ask(db):
    assert "site administrator" in ask("geologist").json()["message"]
