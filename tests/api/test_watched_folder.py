import pytest

from lithoface.common import disk
from lithoface.intake.folder import WatchedFolder
from lithoface.intake.services import Intake
from tests.support import photo_bytes


@pytest.fixture
def start(mine, tmp_path):
    return lambda: Intake(mine, WatchedFolder(tmp_path, quiet_seconds=5), None)


def looks(intake, *times):
    return [line for now in times for line in intake.take_settled(now)]


def test_a_photo_becomes_a_face_once_it_stops_growing(mine, tmp_path, start):
    intake, photo, file = start(), photo_bytes(format="JPEG"), tmp_path / "Frente ñ.JPG"
    file.write_bytes(photo[:2000])
    assert looks(intake, 0, 4) == []
    file.write_bytes(photo)
    assert looks(intake, 6, 10) == []
    assert looks(intake, 11, 20) == ["Frente ñ.JPG: added."]
    assert mine.faces.get().name == "Frente ñ"
    assert file.read_bytes() == photo
    (tmp_path / "copy.jpg").write_bytes(photo)
    assert looks(start(), 0, 5) == ["copy.jpg: there already, as Frente ñ."]


@pytest.mark.parametrize("is_reserved", [False, True])
def test_a_copy_that_stalls_makes_no_face_until_it_is_whole(mine, tmp_path, start, is_reserved):
    intake, photo, file = start(), photo_bytes(format="JPEG"), tmp_path / "face.jpg"
    file.write_bytes(photo[:2000].ljust(len(photo) * is_reserved, b"\0"))
    [told_once] = looks(intake, 0, 5, 60)
    assert ("still being written" if is_reserved else "copied only in part") in told_once
    assert not mine.faces.exists()
    file.write_bytes(photo + bytes(1000))
    assert looks(intake, 61, 66) == ["face.jpg: added."]


def test_photos_wait_in_the_folder_while_the_disk_is_nearly_full(tmp_path, start, monkeypatch):
    intake = start()
    (tmp_path / "face.png").write_bytes(photo_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(disk, "RESERVE_BYTES", disk.usage()["disk_bytes"])
        [told_once] = looks(intake, 0, 5, 10)
    assert "will be tried again. The server's disk is full" in told_once
    assert looks(intake, 15) == ["face.png: added."]


def test_sync_tools_own_files_and_links_are_passed_over(tmp_path, tmp_path_factory, start):
    for name in (".stversions/old.png", "@eaDir/thumbnail.png", "._face.png", "face.png.part", "night/face.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(photo_bytes())
    (private := tmp_path_factory.mktemp("elsewhere") / "private.png").write_bytes(photo_bytes())
    (tmp_path / "link.png").symlink_to(private)
    assert looks(start(), 0, 5) == ["night/face.png: added."]
