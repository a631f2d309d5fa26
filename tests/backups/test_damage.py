import json

import pytest

from lithoface.backups.restoring import check_backup
from lithoface.common.errors import Refusal
from tests.backups.contents import KEPT, members_of, pack, with_new_sums

FACES = "tables/maps.face.jsonl"


def rewritten(folder, changes, *, sums_match=False):
    members = {name: content for name, content in (members_of(KEPT[0]) | changes).items() if content is not None}
    return pack(with_new_sums(members) if sums_match else members, folder / "backup.zip")


def manifest_with(**changes):
    return {"manifest.json": json.dumps(json.loads(members_of(KEPT[0])["manifest.json"]) | changes).encode()}


def test_a_backup_that_was_unpacked_and_packed_again_is_whole(tmp_path):
    assert check_backup(rewritten(tmp_path, {"files/": b""})) == check_backup(KEPT[0])


@pytest.mark.parametrize(
    ("changes", "sums_match", "problem"),
    [
        ({FACES: b"[]\n"}, False, "maps.face.jsonl does not match its checksum"),
        ({FACES: None}, False, "maps.face.jsonl is missing"),
        ({FACES: None}, True, "maps.face.jsonl is missing"),
        ({"files/extra": b""}, False, "files/extra has no checksum"),
        ({"files/../outside": b""}, True, "outside the site's files"),
        ({"manifest.json": None}, False, "is not a Lithoface backup"),
        ({"manifest.json": b"{"}, False, "is damaged"),
        (manifest_with(format=2, rows=[]), True, "later version of Lithoface"),
        (manifest_with(migrations=[["maps", "9999_later"]]), True, r"later version of Lithoface \(it has maps.9999"),
    ],
)
def test_an_altered_backup_is_refused_with_the_cause(tmp_path, changes, sums_match, problem):
    with pytest.raises(Refusal, match=problem):
        check_backup(rewritten(tmp_path, changes, sums_match=sums_match))


def test_a_copy_that_was_cut_short_or_has_a_wrong_byte_is_refused(tmp_path):
    content, copy = bytearray(KEPT[0].read_bytes()), tmp_path / "copy.zip"
    with pytest.raises(Refusal, match="There is no file"):
        check_backup(copy)
    copy.write_bytes(content[:-1000])
    with pytest.raises(Refusal, match="its end is missing"):
        check_backup(copy)
    content[1000] ^= 1
    copy.write_bytes(content)
    with pytest.raises(Refusal, match=r"is damaged: .*files/"):
        check_backup(copy)
