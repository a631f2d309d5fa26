"""Tells which photos of a folder have stopped changing. It looks again and again, as network shares send no notice."""

import hashlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lithoface.photos.decoding import SUFFIXES

# Sync tools and file servers keep half-copied files, thumbnails and old versions under such names.
HOUSEKEEPING = re.compile(r"[.~$@#]")


@dataclass(frozen=True)
class Sighting:
    path: Path
    size: int
    changed_at: int

    @classmethod
    def of(cls, path: Path) -> Sighting:
        status = path.stat()
        return cls(path, status.st_size, status.st_mtime_ns)

    @property
    def stamp(self) -> str:
        return hashlib.sha256(b"%d %d " % (self.size, self.changed_at) + os.fsencode(self.path)).hexdigest()


class WatchedFolder:
    def __init__(self, root: Path, quiet_seconds: float) -> None:
        self.root, self.quiet_seconds = root, quiet_seconds
        self._first_seen: dict[Sighting, float] = {}

    def settled(self, now: float) -> list[Sighting]:
        """By our own clock, since a copy keeps the camera's time."""
        self._first_seen = {seen: self._first_seen.get(seen, now) for seen in self._photos()}
        return [seen for seen, since in self._first_seen.items() if now - since >= self.quiet_seconds]

    def _photos(self) -> Iterator[Sighting]:
        # `walk` lists links with the files, and one could lead out of the folder.
        for folder, folders, names in self.root.walk():
            folders[:] = sorted(name for name in folders if not HOUSEKEEPING.match(name))
            for path in (folder / name for name in sorted(names) if not HOUSEKEEPING.match(name)):
                try:
                    if path.suffix.lower() in SUFFIXES and path.is_file(follow_symlinks=False):
                        yield Sighting.of(path)
                except OSError:
                    # It was renamed or removed just now.
                    continue
