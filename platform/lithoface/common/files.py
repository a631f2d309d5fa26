"""Stored files. Each is named by a hash of its content, or of the content that it derives from, and never changes."""

import hashlib
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, cast

from django.core.files import File
from django.core.files.storage import FileSystemStorage, default_storage

UNFINISHED = ".unfinished-"
PIECE_BYTES = 4 * 2**20


class AtomicFolder(FileSystemStorage):
    """A file appears whole or not at all, so a name that exists can be trusted after a crash."""

    def get_available_name(self, name: str, max_length: int | None = None) -> str:
        return name

    def _save(self, name: str, content: File) -> str:
        target = Path(self.path(name))
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as scratch:
            partial = Path(scratch, target.name)
            with partial.open("wb") as output:
                # In pieces, since the database's commits wait for whatever else is being flushed to their disk.
                while piece := content.read(PIECE_BYTES):
                    output.write(piece)
                    output.flush()
                    os.fsync(output.fileno())
            partial.replace(target)
        return name

    def names_in(self, folder: str) -> Iterator[str]:
        def unless_gone(error: OSError) -> None:
            if not isinstance(error, FileNotFoundError):
                raise error

        for parent, folders, files in Path(self.path(folder)).walk(on_error=unless_gone, follow_symlinks=True):
            folders[:] = [each for each in folders if not each.startswith(UNFINISHED)]
            yield from ((parent / file).relative_to(self.location).as_posix() for file in files)


def stored_names(folder: str = "") -> Iterator[str]:
    """Every whole file in a folder and below it. A bucket lists them as a folder does."""
    return cast(AtomicFolder, default_storage).names_in(folder)


def discard_unfinished() -> None:
    """What processes that were killed had half written, in a site that is stopped. A bucket keeps no such files."""
    if isinstance(default_storage, AtomicFolder):
        for folder in list(Path(default_storage.location).rglob(f"{UNFINISHED}*")):
            shutil.rmtree(folder, ignore_errors=True)


def content_hash(content: IO[bytes]) -> str:
    content.seek(0)
    return hashlib.file_digest(cast(io.BufferedIOBase, content), "sha256").hexdigest()


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return content_hash(file)


def name_for(folder: str, digest: str, suffix: str = "") -> str:
    return f"{folder}/{digest[:2]}/{digest}{suffix}"


def store_as(name: str, content: IO[bytes]) -> str:
    if not default_storage.exists(name):
        content.seek(0)
        default_storage.save(name, File(content))
    return name


def store(folder: str, data: bytes, suffix: str) -> str:
    content = io.BytesIO(data)
    return store_as(name_for(folder, content_hash(content), suffix), content)
