import runpy

import pytest
from django.utils import translation

from lithoface.common.errors import Refusal
from lithoface.inbox.tasks import MOST_ATTEMPTS, mail
from lithoface.jobs.models import Job, JobKind
from lithoface.settings import access, site
from tests.mailbox import Mailbox

SMTP = {"LITHOFACE_SMTP_HOST": "127.0.0.1", "LITHOFACE_MAIL_FROM": "Lithoface <maps@mine.test>"}


@pytest.fixture
def configure(settings, monkeypatch):
    """Through the product's own reading of the environment."""

    def read(**environment):
        for name, value in (SMTP | environment).items():
            monkeypatch.setenv(name, value)
        found = runpy.run_path(site.__file__) | runpy.run_path(access.__file__)
        for name in ("MAILERS", "DEFAULT_FROM_EMAIL", "SITE_URL"):
            setattr(settings, name, found[name])

    return read


@pytest.fixture
def mailbox(configure, geologist):
    mailbox = Mailbox()
    configure(LITHOFACE_SMTP_PORT=str(mailbox.port), LITHOFACE_SMTP_SECURITY="none")
    geologist.ok("PUT", "inbox/email", {"email": "gina@mine.test"})
    return mailbox


@pytest.fixture
def reject(geologist, reviewer):
    def send_back(name="North 12", **why):
        face = geologist.upload()
        geologist.ok("PUT", f"faces/{face}", {"name": name})
        revision = geologist.submit(face)["parent"]
        reviewer.ok("POST", f"faces/{face}/reject", {"revision": revision, "reason": "Too high.", **why})
        return face

    return send_back


def work():
    """What the worker does with the one e-mail's message. Gives the job's state after it."""
    job = Job.objects.get(kind=JobKind.MAIL)
    mail(str(job.pk))
    job.refresh_from_db()
    return job.state


def test_a_rejection_is_mailed_by_a_job_with_its_reasons_and_a_link(mine, mailbox, configure, reject):
    configure(LITHOFACE_URL="lithoface.mine.test")
    with mailbox:
        face = reject(category="contact", comments=[{"point": [1, 1], "text": "<b>Aquí</b>"}])
        assert mailbox.messages == []
        assert [work(), work()] == ["done", "done"]
    [message] = mailbox.messages
    assert (message["From"], mailbox.recipients) == (SMTP["LITHOFACE_MAIL_FROM"], ["gina@mine.test"])
    assert message["Subject"] == "Lithoface: reviewer rejected your map of North 12"
    assert message.get_content_type() == "text/plain"
    link = f"http://lithoface.mine.test/mines/{mine.pk}/faces/{face}"
    assert message.get_content().splitlines()[2:9:2] == [
        "A contact is in the wrong place",
        "Too high.",
        "1. <b>Aquí</b>",
        link,
    ]


@pytest.mark.parametrize("line_break", ["\r\n", "\u2028", " =?utf-8?q?=0D=0A?="])
def test_a_name_cannot_add_a_header(mailbox, reject, line_break):
    reject(f"Ñ{line_break}Reply-To: other@mine.test")
    with mailbox:
        assert work() == "done"
    [message] = mailbox.messages
    assert "Reply-To" not in message
    assert message["Subject"].isprintable()
    assert message["Subject"].endswith("Reply-To: other@mine.test")


def test_mail_waits_for_a_server_that_is_down(mailbox, reject):
    reject()
    assert work() == "queued"
    with mailbox:
        assert work() == "done"
    assert len(mailbox.messages) == 1


def test_mail_is_given_up_in_the_end(mailbox, reject):
    reject()
    assert [work() for _ in range(MOST_ATTEMPTS)][-2:] == ["queued", "failed"]


def test_by_default_nothing_goes_to_a_server_that_cannot_encrypt(mailbox, configure, reject):
    configure(LITHOFACE_SMTP_SECURITY="")
    reject()
    with mailbox:
        assert work() == "queued"
    assert "STARTTLS" in Job.objects.get(kind=JobKind.MAIL).message


def test_somebody_who_has_left_the_mine_gets_no_mail(mailbox, reject, geologist):
    reject()
    geologist.user.memberships.all().delete()
    with mailbox:
        assert work() == "done"
    assert mailbox.messages == []


def test_mail_is_in_the_language_of_its_readers_pages(mailbox, reject, geologist):
    geologist.client.cookies["django_language"] = "es"
    geologist.ok("GET", "/api/v1/session")
    reject()
    with mailbox:
        work()
    [message] = mailbox.messages
    assert message["Content-Language"] == "es"
    with translation.override("es"):
        headline = translation.gettext("%(actor)s rejected your map of %(face)s")
    assert message["Subject"].endswith(headline % {"actor": "reviewer", "face": "North 12"})


@pytest.mark.parametrize(
    ("name", "value"), [("LITHOFACE_MAIL_FROM", ""), ("LITHOFACE_SMTP_SECURITY", "ssl"), ("LITHOFACE_SMTP_PORT", "x")]
)
def test_a_wrong_setting_is_named(configure, name, value):
    with pytest.raises(Refusal, match=name):
        configure(**{name: value})
