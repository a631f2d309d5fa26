"""Into the embedded default, or into PostgreSQL where the tests were given it."""

import json
import subprocess
import sys

import pytest

from lithoface.common.files import UNFINISHED
from tests.backups.contents import KEPT, assert_same_site, comparable, files_of, last_line, tables_of
from tests.generated import face_jpeg
from tests.site import Site, site_in
from tests.whole_loop import MINE, succeeded

# What every later release must still hold as it was.
LASTING = {
    "accounts.user": ["id", "username", "password"],
    "mines.mapclass": ["mine_id", "kind", "class_id", "name"],
    "photos.photo": ["id", "sha256", "file_name"],
    "maps.face": ["id", "state", "photo_id"],
    "maps.revision": ["id", "kind", "document", "created_at"],
    "maps.event": ["face_id", "kind", "at"],
    "learning.modelversion": ["id", "is_live", "files"],
}
STOPPED_BEFORE_MIGRATING = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "lithoface.settings"
django.setup()
from lithoface import cli
from lithoface.backups import restoring
def stop(*arguments, **options):
    {how}
restoring.call_command = stop
cli.main()
"""


def backed_up(site, name):
    succeeded(site.run("backup", site.folder / name))
    return site.folder / name


def interrupted_restore(site, how, *arguments):
    command = [sys.executable, "-P", "-c", STOPPED_BEFORE_MIGRATING.format(how=how), "restore", *arguments]
    return subprocess.run(command, env=site.environment, capture_output=True).returncode


def assert_holds(site, kept):
    again = backed_up(site, f"after-{kept.name}")
    then, now = tables_of(kept), tables_of(again)
    for label, columns in LASTING.items():
        assert comparable(now[label], columns) == comparable(then[label], columns) != [], label
    assert {label: len(now[label]) for label in then if len(now[label]) < len(then[label])} == {}
    assert files_of(kept).items() <= files_of(again).items()
    return again


@pytest.fixture(scope="module")
def restored(tmp_path_factory):
    """From the oldest backup, after a first attempt that was interrupted."""
    with site_in(tmp_path_factory.mktemp("restored")) as site:
        assert interrupted_restore(site, "raise KeyboardInterrupt", KEPT[0]) == 130
        assert [path for path in (site.folder / "data/files").rglob("*") if path.is_file()] == []
        assert "models: 1" in succeeded(site.run("restore", KEPT[0]))
        site.first_backup = assert_holds(site, KEPT[0])
        yield site


def test_the_oldest_backup_is_migrated_and_its_model_still_maps(restored):
    assert tables_of(restored.first_backup).keys() > tables_of(KEPT[0]).keys()
    (restored.folder / "face.jpg").write_bytes(face_jpeg(0))
    succeeded(restored.run("map", restored.folder / "face.jpg", "--mine", MINE, "--out", restored.folder / "maps"))
    assert json.loads((restored.folder / "maps/face.json").read_text())["regions"]


def test_a_site_is_replaced_only_when_asked_and_a_killed_restore_changes_nothing_and_is_cleared_up(restored):
    assert "add --replace" in last_line(restored.run("restore", KEPT[-1]))
    assert interrupted_restore(restored, "os._exit(9)", KEPT[-1], "--replace") == 9
    before, after = tables_of(restored.first_backup), tables_of(backed_up(restored, "after-the-kill.zip"))
    assert {label: comparable(rows) for label, rows in after.items()} == {
        label: comparable(rows) for label, rows in before.items()
    }

    files = restored.folder / "data/files"
    for name in ("originals/of-the-old-site", f"originals/{UNFINISHED}x/half"):
        (files / name).parent.mkdir(exist_ok=True)
        (files / name).touch()

    def stored():
        return {path.relative_to(files.parent).as_posix() for path in files.rglob("*") if path.is_file()}

    left = files_of(KEPT[-1]).keys() - files_of(KEPT[0]).keys()
    assert left and left <= stored()
    succeeded(restored.run("restore", restored.first_backup, "--replace"))
    assert stored() == {*files_of(restored.first_backup), "files/originals/of-the-old-site"}


@pytest.mark.parametrize("kept", KEPT[1:], ids=lambda path: path.name)
def test_every_kept_backup_restores(restored, kept):
    succeeded(restored.run("restore", kept, "--replace"))
    assert_holds(restored, kept)


def test_a_site_moves_to_an_embedded_one_with_every_row_and_file_and_its_key(restored, tmp_path):
    embedded = Site(tmp_path, DATABASE_URL="")
    assert "no site to back up" in last_line(embedded.run("backup", tmp_path / "nothing.zip"))
    original = backed_up(restored, "moving.zip")
    succeeded(embedded.run("restore", original))
    assert_same_site(original, backed_up(embedded, "moved.zip"))
    assert (tmp_path / "data/secret-key").read_text() == (restored.folder / "data/secret-key").read_text()
