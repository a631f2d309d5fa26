import errno
import json
import logging
import shutil
import socket
import sqlite3

import psycopg
import pytest
from django.db import OperationalError
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families
from rest_framework.test import APIClient

from lithoface.accounts.models import User
from lithoface.common import disk
from lithoface.jobs import presence, services
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import run
from lithoface.mines.services import create_mine
from lithoface.operations.logs import formatter
from lithoface.tokens.services import create_token
from tests.support import Person, photo_bytes


def failed(mine, kind=JobKind.TRAIN, subject=""):
    return services.create(mine, kind, subject, state="failed", message="It broke.", finished_at=timezone.now())


@pytest.fixture
def site_administrator(mine):
    return Person(User.objects.create_superuser("root"), mine)


@pytest.fixture
def logs(caplog):
    caplog.set_level(logging.INFO, "lithoface")
    caplog.handler.setFormatter(formatter(as_json=True))
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def test_a_mines_administrator_sees_and_retries_no_other_mines_jobs(mine, administrator, site_administrator):
    other = create_mine("Other")
    ours, theirs = failed(mine), failed(other)
    services.create(other, JobKind.MAIL)

    def seen(person):
        queued = sum(queue["queued"] for queue in person.ok("GET", "status")["queues"])
        return {job["id"] for job in person.ok("GET", "failed-jobs")["results"]}, queued

    assert seen(administrator) == ({str(ours.pk)}, 0)
    assert seen(site_administrator) == ({str(ours.pk), str(theirs.pk)}, 1)
    assert administrator.call("POST", f"jobs/{theirs.pk}/retry").status_code == 404
    assert administrator.ok("POST", "failed-jobs/retry") == {"retried": 1}
    assert seen(site_administrator) == ({str(theirs.pk)}, 2)


def test_a_retried_job_runs_once_more_and_leaves_the_list(mine, administrator):
    face = administrator.upload()
    job, runs = failed(mine, JobKind.DRAFT, face), []
    [listed] = administrator.ok("GET", "failed-jobs")["results"]
    assert (listed["message"], listed["face"]) == ("It broke.", {"id": face, "name": "face"})
    assert [administrator.call("POST", f"jobs/{job.pk}/retry").status_code for _ in range(2)] == [204, 409]
    run(job.pk, runs.append)
    assert (len(runs), administrator.ok("GET", "failed-jobs")["count"]) == (1, 0)


def test_a_failure_is_not_listed_or_retried_once_its_work_was_asked_for_again(mine, administrator):
    job = failed(mine)
    services.create(mine, JobKind.TRAIN)
    assert administrator.ok("GET", "failed-jobs")["count"] == 0
    assert administrator.call("POST", f"jobs/{job.pk}/retry").status_code == 409


def test_metrics_are_for_a_site_administrators_token(mine, administrator, site_administrator):
    def scrape(person):
        headers = {"Authorization": f"Bearer {create_token(person.user, 'Prometheus')[1]}"} if person else {}
        return APIClient().get("/metrics", headers=headers | {"Accept": "text/plain;version=0.0.4"})

    assert (scrape(None).status_code, scrape(administrator).status_code) == (401, 403)
    services.create(mine, JobKind.DRAFT)
    presence.announce(["training"])
    administrator.ok("GET", "status")
    families = text_string_to_metric_families(scrape(site_administrator).text)
    samples = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    assert samples["lithoface_jobs_queued", "drafts"] == 1
    assert [samples["lithoface_queue_has_worker", queue] for queue in ("drafts", "training")] == [0, 1]
    assert samples["lithoface_requests_total", "GET", "api/v1/mines/<uuid:mine_id>/status", "200"] >= 1


def test_logs_tie_a_job_to_its_request_and_hold_no_secret(geologist, logs, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        request_id = geologist.send(photo_bytes())["X-Request-ID"]
    answered, queued = logs()
    assert (answered["status"], answered["user_id"]) == (201, str(geologist.user.pk))
    assert answered["request_id"] == queued["request_id"] == request_id

    def work(attempt):
        raise RuntimeError(f"redis://:hunter2@host refused {create_token(geologist.user, 'Script')[1]}")

    run(queued["job_id"], work)
    assert logs()[-1]["job_id"] == queued["job_id"]
    assert logs()[-1]["exception"].endswith("RuntimeError: redis://:***@host refused lithoface_***")
    geologist.ok("GET", "faces?search=private")
    assert "private" not in str(logs())


def test_uploads_leave_room_on_the_disk_for_saves(geologist, settings, monkeypatch):
    face = geologist.upload()
    monkeypatch.setattr(disk, "RESERVE_BYTES", shutil.disk_usage(settings.DATA_FOLDER).total)
    refused = geologist.send(photo_bytes())
    assert (refused.status_code, refused.json()["code"]) == (507, "disk_full")
    assert geologist.save(face).status_code == 200


def full_sqlite():
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count = 1")
    try:
        database.execute("CREATE TABLE more (text)")
    except sqlite3.Error as error:
        raise OperationalError from error
    finally:
        database.close()


def full_folder():
    raise OSError(errno.ENOSPC, "No space left on device")


def no_postgresql():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        try:
            psycopg.connect(host="127.0.0.1", port=unlistening.getsockname()[1])
        except psycopg.Error as error:
            raise OperationalError from error


@pytest.mark.parametrize(
    ("fault", "status", "code"),
    [(full_sqlite, 507, "disk_full"), (full_folder, 507, "disk_full"), (no_postgresql, 503, "no_database")],
)
def test_an_outage_is_named(administrator, monkeypatch, fault, status, code):
    monkeypatch.setattr(disk, "usage", fault)
    response = administrator.call("GET", "status")
    assert (response.status_code, response.json()["code"]) == (status, code)
