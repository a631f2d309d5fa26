"""The file that says what an export holds, what it leaves out, and how to read it."""

from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

import msgspec
from django.utils import timezone

from lithoface.common.files import file_hash
from lithoface.mines.models import Mine

MANIFEST_VERSION = 1

type Rows = Iterable[Mapping[str, Any]]
# The number of rows in each of a manifest's lists.
type Counts = dict[str, int]


def manifest_name(format: str) -> str:
    """Several formats can share a folder."""
    return f"manifest-{format}.json"


def files_in(folder: Path) -> Iterator[str]:
    for parent, folders, names in folder.walk():
        folders.sort()
        inside = parent.relative_to(folder).as_posix()
        yield from (name if inside == "." else f"{inside}/{name}" for name in sorted(names))


def write_manifest(folder: Path, format: str, mine: Mine, facts: Mapping[str, Any], **lists: Rows) -> Counts:
    """Lists go out a row at a time, since a mine may have 50,000 faces. The last is that of the folder's files."""
    name = manifest_name(format)
    head = {
        "manifest": MANIFEST_VERSION,
        "made_by": f"Lithoface {version('lithoface')}",
        "made_at": timezone.now().replace(microsecond=0),
        "format": format,
        "mine": mine.name,
        "is_generated": mine.is_generated,
        **facts,
    }
    lists["files"] = ({"path": each, "sha256": file_hash(folder / each)} for each in files_in(folder) if each != name)
    with (folder / name).open("wb") as file:
        file.write(msgspec.json.format(msgspec.json.encode(head)).removesuffix(b"\n}"))
        counts = {key: _write_list(file, key, rows) for key, rows in lists.items()}
        file.write(b"\n}\n")
    return counts


def _write_list(file: IO[bytes], key: str, rows: Rows) -> int:
    file.write(f',\n  "{key}": ['.encode())
    count = 0
    for count, row in enumerate(rows, 1):
        file.write((b"\n    " if count == 1 else b",\n    ") + msgspec.json.encode(row))
    file.write(b"\n  ]" if count else b"]")
    return count
