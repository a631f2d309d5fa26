import struct
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.utils import timezone

from lithoface.common.files import name_for
from lithoface.jobs import services as jobs
from lithoface.jobs.models import Job, JobKind
from lithoface.learning import tasks
from lithoface.learning.selectors import FEATURES_VERSION
from lithoface.maps.models import Face


@pytest.fixture(autouse=True)
def no_weights(settings, tmp_path):
    settings.WEIGHTS_FOLDER = tmp_path


def job_of(face):
    return Job.objects.filter(kind=JobKind.FEATURES, subject=Face.objects.get(pk=face).photo_id).first()


def ask(person, face):
    return person.call("GET", f"faces/{face}/features")


def test_an_upload_gets_features_even_on_a_site_with_no_weights(geologist):
    face = geologist.upload()
    queued = job_of(face)
    waiting = ask(geologist, face)
    assert (waiting.status_code, waiting.json()["job"]["id"]) == (202, str(queued.pk))
    tasks.features(queued.pk)
    ready = ask(geologist, face)
    assert (ready.status_code, ready["Content-Type"]) == (200, "application/octet-stream")
    assert "immutable" in ready["Cache-Control"]
    assert struct.unpack_from("<H", ready.content) == (FEATURES_VERSION,)


def test_a_face_that_never_had_features_queues_them_when_asked(geologist):
    face = geologist.upload()
    Job.objects.all().delete()
    assert ask(geologist, face).status_code == 202
    assert job_of(face).state == "queued"


def test_a_failure_gives_its_cause_and_is_tried_again_later(geologist):
    face = geologist.upload()
    default_storage.delete(name_for("originals", Face.objects.get(pk=face).photo.sha256))
    tasks.features(job_of(face).pk)
    failed = ask(geologist, face)
    assert (failed.status_code, failed.json()["code"]) == (409, "conflict")
    assert "No such file" in failed.json()["message"]
    Job.objects.update(finished_at=timezone.now() - timedelta(minutes=1))
    assert ask(geologist, face).status_code == 202
    assert job_of(face).state == "queued"


def test_an_open_face_and_a_draft_go_before_a_pile_of_features(geologist, mine):
    first, second, opened = (geologist.upload() for _ in range(3))
    draft = jobs.create(mine, JobKind.DRAFT, opened)
    ask(geologist, opened)
    tasks.features(job_of(first).pk)
    assert set(Job.objects.filter(state="done")) == {job_of(opened), draft, job_of(first)}
    assert job_of(first).started_at >= max(job_of(opened).finished_at, Job.objects.get(pk=draft.pk).finished_at)
    assert job_of(second).state == "queued"
