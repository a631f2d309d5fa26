"""The file that says what an export holds, what it leaves out, and how to read it."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any

import msgspec
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from lithoface.exports.exported import ExportedMap
from lithoface.exports.placed import PlacedMap, grid_notes, placed_maps, unplaced_maps
from lithoface.exports.registry import FORMATS
from lithoface.exports.scope import ORDER, Scope
from lithoface.maps.models import Event, EventKind, Face

MANIFEST_VERSION = 1
CLASS_FIELDS = ("kind", "class_id", "code", "name", "colour", "is_ore", "retired", "merged_into")


@dataclass
class Summary:
    faces: int = 0
    unplaced: int = 0
    files: int = 0


def manifest_name(format: str) -> str:
    """Several formats can share a folder."""
    return f"manifest-{format}.json"


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def files_in(folder: Path) -> Iterator[str]:
    for parent, folders, names in folder.walk():
        folders.sort()
        inside = parent.relative_to(folder).as_posix()
        yield from (name if inside == "." else f"{inside}/{name}" for name in sorted(names))


def identity_of(scope: Scope) -> str:
    """Stays the same when a place is renamed."""
    return str((scope.face or scope.heading or scope.level or scope.mine).pk)


def write_manifest(scope: Scope, format: str, folder: Path, notes: Mapping[str, Any]) -> Summary:
    """Lists go out a row at a time, since a mine may have 50,000 faces."""
    summary, name = Summary(), manifest_name(format)
    head = {
        "manifest": MANIFEST_VERSION,
        "made_by": f"Lithoface {version('lithoface')}",
        "made_at": timezone.now().replace(microsecond=0),
        "format": format,
        "mine": scope.mine.name,
        "is_generated": scope.mine.is_generated,
        "scope": {"id": identity_of(scope), **scope.names()},
        "holds": "accepted and unaccepted maps" if scope.with_unaccepted else "accepted maps only",
        "classes": list(scope.mine.classes.values(*CLASS_FIELDS)),
        **(grid_notes(scope) if FORMATS[format].is_spatial else {}),
        **notes,
    }
    with (folder / name).open("wb") as file:
        file.write(msgspec.json.format(msgspec.json.encode(head)).removesuffix(b"\n}"))
        if FORMATS[format].is_spatial:
            placed = placed_maps(scope, with_documents=False)
            summary.faces = _write_list(file, "faces", map(_placed_entry, placed))
            summary.unplaced = _write_list(file, "unplaced", map(_entry, unplaced_maps(scope)))
        else:
            summary.faces = _write_list(file, "faces", map(_entry, scope.maps(with_documents=False)))
        _write_list(file, "withdrawn", _named(_withdrawn(scope)))
        _write_list(file, "awaiting_your_second_opinion", _named(scope.blind_faces()))
        others = (each for each in files_in(folder) if each != name)
        summary.files = _write_list(
            file, "files", ({"path": each, "sha256": file_hash(folder / each)} for each in others)
        )
        file.write(b"\n}\n")
    return summary


def _write_list(file: IO[bytes], key: str, rows: Iterable[Mapping[str, Any]]) -> int:
    file.write(f',\n  "{key}": ['.encode())
    count = 0
    for count, row in enumerate(rows, 1):
        file.write((b"\n    " if count == 1 else b",\n    ") + msgspec.json.encode(row))
    file.write(b"\n  ]" if count else b"]")
    return count


def _entry(each: ExportedMap) -> dict[str, Any]:
    return {
        "id": each.face_id,
        "name": each.name,
        "level": each.level,
        "heading": each.heading,
        "stem": each.stem,
        "status": each.status,
        "revision": each.revision_id,
        "revised_at": each.made_at,
        "split": each.split,
        "is_generated": each.is_generated,
    }


def _placed_entry(face: PlacedMap) -> dict[str, Any]:
    placement = {field: getattr(face.placement, field) for field in ("version", "method", "is_provisional")}
    return _entry(face.map) | {"placement": placement}


def _withdrawn(scope: Scope) -> QuerySet[Face]:
    withdrawals = Event.objects.filter(face=OuterRef("pk"), kind=EventKind.WITHDRAWN)
    return scope.faces().filter(Exists(withdrawals), accepted=None)


def _named(faces: QuerySet[Face]) -> Iterator[dict[str, Any]]:
    rows = faces.order_by(*ORDER).values_list("id", "name", "heading__level__name", "heading__name")
    for face_id, name, level, heading in rows:
        yield {"id": face_id, "name": name, "level": level or "", "heading": heading or ""}
