"""Looks inside a backup with nothing but a zip reader and a JSON parser, as its format promises."""

import hashlib
import json
import zipfile
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fixtures" / "backups"
# One for each release, the oldest first.
KEPT = sorted(FOLDER.glob("*.zip"), key=lambda path: [int(number) for number in path.stem.split(".")])


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_new_sums(members):
    summed = {name: content for name, content in members.items() if name != "SHA256SUMS"}
    lines = (f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in summed.items())
    return summed | {"SHA256SUMS": "".join(lines).encode()}


def pack(members, path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def tables_of(path):
    tables = {}
    for name, content in members_of(path).items():
        if name.startswith("tables/"):
            columns, *rows = map(json.loads, content.splitlines())
            tables[Path(name).stem] = [dict(zip(columns, row, strict=True)) for row in rows]
    return tables


def files_of(path):
    return {name: content for name, content in members_of(path).items() if name.startswith("files/")}


def comparable(rows, columns=None):
    """PostgreSQL returns rows in any order, and rewrites the JSON that it stores."""

    def plain(value):
        return json.loads(value, parse_int=float) if isinstance(value, str) and value[:1] in ("{", "[") else value

    return sorted(json.dumps({key: plain(row[key]) for key in columns or row}, sort_keys=True) for row in rows)


def assert_same_site(first, second):
    ours, theirs = tables_of(first), tables_of(second)
    assert ours.keys() == theirs.keys()
    for label in ours:
        assert comparable(ours[label]) == comparable(theirs[label]), label
    assert files_of(first) == files_of(second)


def last_line(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr.strip().splitlines()[-1]
