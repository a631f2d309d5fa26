"""A backup's file: a zip of tables, stored files, a manifest, and the SHA-256 of each of those."""

import contextlib
import hashlib
import io
import os
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import IO

import msgspec

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.files import content_hash

FORMAT = 1
MANIFEST, SUMS, SECRET_KEY = "manifest.json", "SHA256SUMS", "secret-key"
TABLES, FILES = "tables/", "files/"
CHUNK = 2**20
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, msgspec.DecodeError)


class Manifest(msgspec.Struct):
    format: int
    version: str
    created_at: datetime
    # The app and name of each migration that had been applied, which fix the tables' columns.
    migrations: list[tuple[str, str]]
    rows: dict[str, int]


class _Header(msgspec.Struct):
    format: int


def table_member(label: str) -> str:
    return f"{TABLES}{label}.jsonl"


def chunks_of(content: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: content.read(CHUNK), b"")


class Writer:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.sums: dict[str, str] = {}
        self._zip = archive

    def add(self, name: str, chunks: Iterable[bytes]) -> None:
        entry = zipfile.ZipInfo(name, time.localtime()[:6])
        # Photos and weights do not shrink.
        entry.compress_type = zipfile.ZIP_STORED if name.startswith(FILES) else zipfile.ZIP_DEFLATED
        entry.compress_level = 1
        digest = hashlib.sha256()
        with self._zip.open(entry, "w", force_zip64=True) as member:
            for chunk in chunks:
                digest.update(chunk)
                member.write(chunk)
        self.sums[name] = digest.hexdigest()

    def finish(self, manifest: Manifest) -> None:
        self.add(MANIFEST, [msgspec.json.encode(manifest)])
        self.add(SUMS, (f"{digest}  {name}\n".encode() for name, digest in self.sums.items()))


@contextlib.contextmanager
def writing(path: Path) -> Iterator[Writer]:
    """The file appears whole or not at all, and only its owner can read it."""
    partial = path.with_name(f"{path.name}.partial")
    partial.unlink(missing_ok=True)
    try:
        partial.touch(mode=0o600)
        with partial.open("wb") as output:
            with zipfile.ZipFile(output, "w") as archive:
                yield Writer(archive)
            output.flush()
            os.fsync(output.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Reader:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._path, self._zip = path, archive
        with _refusing_damage(path):
            if not {MANIFEST, SUMS} <= set(archive.namelist()):
                raise Refusal(f"{path} is not a Lithoface backup.")
            if msgspec.json.decode(archive.read(MANIFEST), type=_Header).format > FORMAT:
                raise Refusal(f"{path} was made by a later version of Lithoface. Upgrade first.")
            self.manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            self.sums = {line[66:]: line[:64] for line in archive.read(SUMS).decode().split("\n")[:-1]}

    def open(self, name: str) -> IO[bytes]:
        return io.BufferedReader(self._zip.open(name), CHUNK)  # type: ignore[type-var]

    def stored_names(self) -> list[str]:
        return [name.removeprefix(FILES) for name in self.sums if name.startswith(FILES)]

    def verify(self, progress: Callable[[list[str]], Iterable[str]]) -> None:
        present = {name for name in self._zip.namelist() if not name.endswith("/")} - {SUMS}
        with _refusing_damage(self._path):
            for name in sorted((self.sums.keys() | map(table_member, self.manifest.rows)) ^ present):
                raise ValueError(f"{name} {'has no checksum' if name in present else 'is missing'}")
            for name in self.stored_names():
                # Windows's rules cover the others'.
                if (parts := PureWindowsPath(name)).anchor or ".." in parts.parts:
                    raise ValueError(f"{name} lies outside the site's files")
            for name in progress(list(self.sums)):
                with self._zip.open(name) as member:
                    if content_hash(member) != self.sums[name]:
                        raise ValueError(f"{name} does not match its checksum")


@contextlib.contextmanager
def reading(path: Path) -> Iterator[Reader]:
    if not path.is_file():
        raise Refusal(f"There is no file {path}.")
    try:
        archive = zipfile.ZipFile(path)
    except UNREADABLE as error:
        raise Refusal(f"{path} is not a Lithoface backup, or its end is missing.") from error
    with archive:
        yield Reader(path, archive)


@contextlib.contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise Refusal(f"{path} is damaged: {cause_of(error)}. Nothing was changed.") from error
