"""The files of an import, found by the names that label files give them."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.entries import BadCompanion
from lithoface.exchange.label_files import LabelFile
from lithoface.photos.decoding import SUFFIXES

MAX_NAMESAKES = 1000
# Given a photo's name, a path that stands for the mine's own photo of that name.
InMine = Callable[[str], Path | None]


class NotFound(Refusal):
    pass


class Source:
    """No name in a label file leads to a file outside the root."""

    def __init__(self, root: Path, scratch: Path, in_mine: InMine, label_file: Path | None = None) -> None:
        """A folder; or one label file, whose photos may lie anywhere under `root`."""
        self.root, self.scratch, self.in_mine = root, scratch, in_mine
        self.is_one_file = label_file is not None
        self.files = [label_file] if label_file else self._all_files
        # Images that show labels.
        self.not_photos: set[Path] = set()
        self._companions: dict[tuple[Path, Callable], Any] = {}

    def photos(self) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in SUFFIXES and path not in self.not_photos]

    def photos_with_stem(self, stem: str) -> list[Path]:
        namesakes = self._photos.get(name_key(stem), [])
        if len(namesakes) > MAX_NAMESAKES:
            raise TooLarge(translatable("More than %(limit)s photos have its name.") % {"limit": f"{MAX_NAMESAKES:,}"})
        return [path for path in namesakes if path not in self.not_photos]

    def has_photo(self, stem: str) -> bool:
        return any(path not in self.not_photos for path in self._photos.get(name_key(stem), [])[:MAX_NAMESAKES])

    def photo_for(self, label_file: Path, *names: str) -> Path:
        """The photo that a label file names, allowing for Windows paths, letter case and folders that have moved."""
        for written in map(PureWindowsPath, names):
            exact = Path(os.path.normpath(label_file.parent.joinpath(*written.parts)))
            if exact.is_relative_to(self.root) and written.suffix and exact.is_file():
                return exact
            alike = self.photos_with_stem(written.stem) if written.suffix.lower() in SUFFIXES else []
            # Photos get converted to another type, and some tools leave the type out.
            named = [path for path in alike if name_key(path.name) == name_key(written.name)]
            if candidates := named or alike or self.photos_with_stem(written.name):
                return self._closest(candidates, label_file, written.parent.parts)
        if stored := next(filter(None, (self.in_mine(PureWindowsPath(name).name) for name in names)), None):
            return stored
        raise NotFound(translatable('The photo "%(name)s" was not found.') % {"name": names[0]})

    def twin_of(self, label_file: Path, stem: str = "") -> Path | None:
        """The photo that is named like a file."""
        candidates = self.photos_with_stem(stem or label_file.stem)
        return self._closest(candidates, label_file) if candidates else None

    def nearest(self, path: Path, names: Sequence[str]) -> Path | None:
        """The first file of these names in a file's folder, or else in the one above, up to the root."""
        folders = (self._by_folder.get(folder, {}) for folder in path.parents)
        return next((files[name] for files in folders for name in names if name in files), None)

    def companion[Content](self, path: Path, parse: Callable[[LabelFile], Content]) -> Content:
        """What a file says that many label files lean on. It is read once, even where that fails."""
        if (path, parse) not in self._companions:
            try:
                self._companions[path, parse] = parse(LabelFile(path))
            except (Refusal, OSError, UnicodeError) as error:
                self._companions[path, parse] = error
        if isinstance(content := self._companions[path, parse], Exception):
            raise BadCompanion(path, content)
        return content

    def _closest(self, candidates: list[Path], near: Path, written: tuple[str, ...] = ()) -> Path:
        """Of photos with one name: the one whose folders end as written, and then the one nearest to `near`."""
        if len(candidates) == 1:
            return candidates[0]
        own, stated = _keys(near.parent.parts), _keys(written)

        def likeness(path: Path) -> tuple[int, int, int]:
            folders = _keys(path.parent.parts)
            return _shared(folders[::-1], stated[::-1]), _shared(folders, own), _shared(folders[::-1], own[::-1])

        best, second, *_ = sorted(candidates, key=likeness, reverse=True)
        if likeness(best) == likeness(second):
            one, other = (path.relative_to(self.root).as_posix() for path in (best, second))
            raise Refusal(translatable("Its photo could be %(one)s or %(other)s.") % {"one": one, "other": other})
        return best

    @cached_property
    def _all_files(self) -> list[Path]:
        found = []
        for folder, folders, names in os.walk(self.root):
            # macOS adds a hidden twin of every file to zips and memory sticks.
            folders[:] = [name for name in folders if not name.startswith(".") and name != "__MACOSX"]
            found += [Path(folder, name) for name in names if not name.startswith(".")]
        return sorted(found)

    @cached_property
    def _photos(self) -> dict[str, list[Path]]:
        by_stem = defaultdict(list)
        for path in self._all_files:
            if path.suffix.lower() in SUFFIXES:
                by_stem[name_key(path.stem)].append(path)
        return by_stem

    @cached_property
    def _by_folder(self) -> dict[Path, dict[str, Path]]:
        """Each file is there under its name, and the first of each type also as `*.type`."""
        by_folder: dict[Path, dict[str, Path]] = defaultdict(dict)
        for path in self._all_files:
            by_folder[path.parent][path.name.lower()] = path
            by_folder[path.parent].setdefault(f"*{path.suffix.lower()}", path)
        return by_folder


def _keys(parts: tuple[str, ...]) -> list[str]:
    return [name_key(part) for part in parts]


def _shared(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
