import errno
import io
import math
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import connection
from django.db.models import JSONNull

from lithoface.backups import backing_up
from lithoface.backups.backing_up import back_up
from lithoface.backups.locking import one_at_a_time
from lithoface.backups.restoring import check_backup
from lithoface.backups.rows import dump_rows, load_rows
from lithoface.common.errors import Refusal
from lithoface.common.files import UNFINISHED
from lithoface.jobs.models import Job
from lithoface.photos.files import original_name
from lithoface.photos.models import Photo
from tests.backups.contents import files_of, members_of, tables_of, with_new_sums

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("own_storage")]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "copia de año.zip"


def elsewhere(work):
    """On a connection of its own. It would time out if the backup held it up."""

    def run():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor() as thread:
        return thread.submit(run).result(60)


def test_a_backup_holds_one_moment_while_people_go_on_working(geologist, reviewer, file, monkeypatch):
    faces = []

    def map_a_face():
        faces.append(geologist.upload())
        geologist.submit(faces[-1])
        reviewer.accept(faces[-1])

    def working_after(function, when):
        def interrupted(*arguments):
            result = function(*arguments)
            if when(*arguments):
                elsewhere(map_a_face)
            return result

        monkeypatch.setattr(backing_up, function.__name__, interrupted)

    map_a_face()
    working_after(backing_up._add_new_files, lambda *_: True)
    working_after(backing_up._add_table, lambda writer, label, model: label.startswith("maps."))
    assert back_up(file).spoilt_photos == []

    tables = tables_of(file)
    # The second came while the files were being copied, and the others once the moment was fixed.
    assert len(faces) > 6
    assert {(face["id"], face["state"]) for face in tables["maps.face"]} == {(id, "accepted") for id in faces[:2]}
    for label in ("maps.revision", "maps.event", "photos.listing"):
        assert {row["face_id"] for row in tables[label]} == set(faces[:2])
    assert {f"files/{original_name(photo['sha256'])}" for photo in tables["photos.photo"]} <= files_of(file).keys()


def test_a_backup_lists_its_checksums_and_leaves_out_what_passes(geologist, file, tmp_path):
    geologist.upload()
    for name in ("tiles/a.jpg", "cache/a.zip", "checkpoints/a", f"models/{UNFINISHED}x/a", "models/señal.onnx"):
        default_storage.save(name, ContentFile(b"content"))
    back_up(file)

    members = members_of(file)
    assert members == with_new_sums(members)
    assert [name for name, content in members.items() if content == b"content"] == ["files/models/señal.onnx"]
    assert "sessions.session" not in tables_of(file)
    assert check_backup(file).rows["maps.face"] == 1
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0


def test_a_photo_that_the_storage_has_lost_or_altered_is_named_and_the_rest_is_kept(geologist, file):
    for _ in range(3):
        geologist.upload()
    lost, altered, _ = Photo.objects.all()
    default_storage.delete(original_name(lost.sha256))
    default_storage.save(original_name(altered.sha256), ContentFile(b"rot"))
    with pytest.raises(Refusal, match=r"lost or altered 2 of its photos, such as face\.png"):
        call_command("backup", file)
    assert check_backup(file).rows["photos.photo"] == 3


def test_an_earlier_backup_is_replaced_only_when_asked_and_only_by_a_whole_one(mine, file, monkeypatch):
    file.write_bytes(b"earlier")
    with pytest.raises(Refusal, match="add --overwrite"):
        back_up(file)

    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", full_disk)
        back_up(file, overwrite=True)
    assert {path.name: path.read_bytes() for path in file.parent.iterdir()} == {file.name: b"earlier"}
    back_up(file, overwrite=True)
    assert check_backup(file).rows["mines.mine"] == 1


def test_a_backup_that_cannot_be_made_says_why(file):
    with pytest.raises(Refusal, match="is not a file"):
        back_up(file.parent)
    with pytest.raises(Refusal, match="no folder"):
        back_up(file / "backup.zip")
    with one_at_a_time(), pytest.raises(Refusal, match="Another backup"):
        back_up(file)


def test_awkward_values_come_back_exactly(mine):
    moment = datetime(2026, 3, 1, 23, 59, 59, 123456, UTC)
    text = 'Línea\n"2"\u2028%s \\ 岩'
    for number, (progress, arguments) in enumerate([(math.inf, JSONNull()), (0.1 + 0.2, {text: [1e-9]}), (0, "null")]):
        Job.objects.create(
            mine=mine, subject=str(number), progress=progress, arguments=arguments, message=text, sent_at=moment
        )
    Photo.objects.create(mine=mine, width=1, height=1, look=bytes(range(256)))
    for model in (Job, Photo):
        before = list(model.objects.order_by("pk").values())
        lines = io.BytesIO(b"".join(dump_rows(model)))
        model.objects.all().delete()
        load_rows(model, lines)
        assert list(model.objects.order_by("pk").values()) == before
