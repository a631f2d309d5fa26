import errno
import io
import os
import zipfile
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from lithoface.exports import expiry, tasks
from lithoface.exports.models import Export
from lithoface.jobs.models import Job
from lithoface.jobs.running import Attempt
from lithoface.jobs.services import sweeping
from lithoface.mines.models import Mine
from tests.exports.drive import Drive


@pytest.fixture
def drive(mine, geologist, reviewer):
    return Drive(mine, geologist, reviewer)


def finished(person, **wanted):
    started = person.ok("POST", "exports", {"format": "csv", **wanted})
    tasks.export(started["job"]["id"])
    return person.ok("GET", f"exports/{started['id']}")


def archive(person, export):
    return zipfile.ZipFile(io.BytesIO(person.call("GET", export["download"]).getvalue()))


def is_stored(export):
    return default_storage.exists(Export(id=export["id"]).archive_name(1))


def test_an_export_is_downloaded_by_who_asked_and_nobody_else(drive, person, reviewer):
    drive.face("Placed")
    drive.face("Unplaced", north=None)
    drive.face("Elsewhere", heading="South drive", north=-9)
    manager = person("manager")
    export = finished(manager, heading="north drive")

    assert (export["place"], export["faces"], export["unplaced"]) == (["-120", "North drive"], 1, 1)
    zipped = archive(manager, export)
    assert b'"Placed"' in zipped.read("contacts.csv") and b"Elsewhere" not in zipped.read("contacts.csv")
    assert b'"Unplaced"' in zipped.read("manifest-csv.json")
    assert manager.ok("GET", "exports") == {"count": 1, "results": [export]}
    assert reviewer.ok("GET", "exports")["count"] == 0
    assert reviewer.call("GET", export["download"]).status_code == 404


def test_an_export_that_filled_the_disk_is_retried_once_there_is_room(drive, administrator, settings, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    drive.face("Placed")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        export = finished(administrator)
    [failure] = administrator.ok("GET", "failed-jobs")["results"]
    assert (failure["id"], export["download"], is_stored(export)) == (export["job"]["id"], None, False)
    assert "disk is full" in failure["message"]
    assert list(settings.DATA_FOLDER.glob("export-*-scratch")) == []

    administrator.ok("POST", f"jobs/{failure['id']}/retry")
    tasks.export(failure["id"])
    export = administrator.ok("GET", f"exports/{export['id']}")
    assert b'"Placed"' in archive(administrator, export).read("contacts.csv")
    assert (export["job"]["message"], administrator.ok("GET", "failed-jobs")["count"]) == ("", 0)


def test_an_export_tells_its_progress_as_it_goes(drive, geologist, monkeypatch):
    for north in (0, 3, 6):
        drive.face(north=north)
    shares = []
    monkeypatch.setattr(Attempt, "report", lambda attempt, share, message: shares.append(share))
    assert finished(geologist, format="coco")["job"]["progress"] == 1
    assert shares == sorted(shares) and len(set(shares)) > 3 and shares[-1] < 1


def test_an_export_stops_when_it_is_cancelled(drive, geologist, monkeypatch):
    drive.face()
    report = Attempt.report

    def cancelling(attempt, *progress):
        geologist.ok("POST", f"exports/{attempt.job.subject}/cancel")
        report(attempt, *progress)

    monkeypatch.setattr(Attempt, "report", cancelling)
    export = finished(geologist)
    assert (export["job"]["state"], export["download"], is_stored(export)) == ("cancelled", None, False)
    assert geologist.call("GET", f"exports/{export['id']}/archive").status_code == 409


def test_an_export_of_nothing_says_why(geologist):
    job = finished(geologist)["job"]
    assert (job["state"], job["message"]) == (
        "failed",
        "There is nothing to export: no face there has an accepted map.",
    )
    assert "No level is named" in geologist.call("POST", "exports", {"format": "dxf", "level": "9"}).json()["message"]


def test_a_second_click_adds_nothing_and_nobody_can_fill_the_queue(geologist):
    formats = ("csv", "csv", "dxf", "obj", "omf", "surpac", "pdf")
    answers = [geologist.call("POST", "exports", {"format": format}) for format in formats]
    assert answers[0].json()["id"] == answers[1].json()["id"]
    assert [answer.status_code for answer in answers] == [201] * 6 + [409]


def test_old_archives_expire(drive, geologist, monkeypatch):
    monkeypatch.setattr(expiry, "MOST_KEPT", 2)
    drive.face()
    exports = [finished(geologist) for _ in range(3)]
    assert list(map(is_stored, exports)) == [False, True, True]
    Job.objects.filter(pk=exports[1]["job"]["id"]).update(created_at=timezone.now() - timedelta(days=8))
    sweeping.send(None)
    assert list(map(is_stored, exports)) == [False, False, True]
    assert geologist.ok("GET", "exports")["results"] == exports[2:]


def test_an_export_keeps_a_second_opinion_blind(drive, person):
    drive.face("Open")
    second = person("geologist", "second")
    Mine.objects.update(second_opinion_percent=100)
    drive.face("Blind", north=3)
    zipped = archive(second, finished(second))
    assert b'"Open"' in zipped.read("contacts.csv") and b"Blind" not in zipped.read("contacts.csv")
    assert b"Blind" in zipped.read("manifest-csv.json").split(b"awaiting_your_second_opinion")[1]
