"""The files of an import, found by the names that label files give them."""

import json
import os
from collections import defaultdict
from itertools import takewhile
from pathlib import Path, PureWindowsPath
from typing import Any

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.names import name_key
from lithoface.photos.decoding import SUFFIXES

MAX_LABEL_BYTES = 2**30


class Source:
    def __init__(self, root: Path, label_file: Path | None = None) -> None:
        """A folder; or one label file, whose photos may lie anywhere under `root`."""
        self.root = root
        self.is_one_file = label_file is not None
        self.files = [label_file] if label_file else _files_under(root)
        self._photos: dict[str, list[Path]] | None = None

    def photos(self) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in SUFFIXES]

    def photos_with_stem(self, stem: str) -> list[Path]:
        if self._photos is None:
            self._photos = defaultdict(list)
            for path in _files_under(self.root) if self.is_one_file else self.files:
                if path.suffix.lower() in SUFFIXES:
                    self._photos[name_key(path.stem)].append(path)
        return self._photos[name_key(stem)]

    def photo_for(self, label_file: Path, written: str) -> Path:
        """The photo that a label file names, allowing for Windows paths, letter case and folders that have moved."""
        parts = PureWindowsPath(written).parts
        exact = Path(os.path.normpath(label_file.parent.joinpath(*parts)))
        if exact.is_relative_to(self.root) and exact.is_file():
            return exact
        name = PureWindowsPath(written).name
        named = [path for path in self.photos_with_stem(Path(name).stem) if name_key(path.name) == name_key(name)]
        return closest(named, label_file, parts, f'The photo "{written}"')


def closest(candidates: list[Path], near: Path, written: tuple[str, ...], what: str) -> Path:
    """Of files with one name: the one whose folders end like `written`, and then the one nearest to `near`."""
    if not candidates:
        raise Refusal(f"{what} was not found.")

    def likeness(path: Path) -> tuple[int, int]:
        return _shared_start(path.parts[::-1], written[::-1]), _shared_start(path.parts, near.parts)

    best, *others = sorted(candidates, key=likeness, reverse=True)
    if others and likeness(others[0]) == likeness(best):
        raise Refusal(f"{what} could be {best} or {others[0]}.")
    return best


def read_json(path: Path) -> Any:
    if path.stat().st_size > MAX_LABEL_BYTES:
        raise TooLarge(f"It is larger than {MAX_LABEL_BYTES // 2**30} GB.")
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise Refusal(f"It is not valid JSON: {error}.") from error


def _shared_start(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    return len(list(takewhile(bool, (name_key(a) == name_key(b) for a, b in zip(one, other, strict=False)))))


def _files_under(root: Path) -> list[Path]:
    found = []
    for folder, folders, names in os.walk(root):
        # macOS adds a hidden twin of every file to zips and memory sticks.
        folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
        found += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(found)
