"""What every label format is read into."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

import numpy as np

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.messages import translatable
from lithoface.exchange.patches import Patch
from lithoface.geometry.document import Corners, Size

Pixels = Callable[[Size], Patch]
# Gives a raster, and the class name for each of its values that is labelled.
Mask = Callable[[], tuple[np.ndarray, dict[int, str]]]


@dataclass(frozen=True, eq=False, slots=True)
class Shape:
    """One labelled thing, as its file states it. `labelling` checks and repairs it, once the photo is known."""

    name: str
    # The area inside any of these, which may cross themselves.
    rings: tuple[np.ndarray, ...] = ()
    pixels: Pixels | None = None
    # The whole shape, or else its bounds as the file states them.
    box: Corners | None = None
    # A box, upright or turned, or an outline marked as an object's. The rest are domains unless told otherwise.
    is_box: bool = False
    # In shares of the photo's width and height.
    is_relative: bool = False


@dataclass(frozen=True)
class Entry:
    """A photo and its labels. With neither shapes nor a mask, it came without any."""

    photo: Path
    # The size that the labels were drawn at, where the file says.
    size: Size | None = None
    shapes: list[Shape] | None = None
    mask: Mask | None = None
    format: str = ""
    # Later shapes lie on earlier ones. Where a format's order means nothing, none is left buried by a larger.
    is_stacked: bool = True
    # Its classes are only numbers or colours, since no file names them.
    is_unnamed: bool = False

    @property
    def is_labelled(self) -> bool:
        return self.shapes is not None or self.mask is not None


class Remark(NamedTuple):
    file: str
    text: str

    def __str__(self) -> str:
        """Names come from the files, and must not steer a terminal."""
        line = f"{self.file}: {self.text}" if self.file else self.text
        return "".join(character if character.isprintable() else "?" for character in line)


class BadCompanion(Refusal):
    """A fault in a file that many label files lean on, such as the list of classes."""

    def __init__(self, path: Path, error: Exception) -> None:
        super().__init__(cause_of(error))
        self.path = path


@dataclass
class Found:
    root: Path
    entries: list[Entry] = field(default_factory=list)
    # What could not be read, and what was passed over because a map has no place for it.
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    # Files that are neither photos nor unknown: masks, and lists of classes.
    used: set[Path] = field(default_factory=set)
    # In the order of the files' own lists.
    class_names: dict[str, None] = field(default_factory=dict)
    # The photos that are not among the files, but in the mine already.
    faces: dict[Path, UUID] = field(default_factory=dict)

    def fail(self, path: Path, error: BaseException | str) -> None:
        text = error if isinstance(error, str) else cause_of(error)
        self.problems.append(Remark(self.name_of(error.path if isinstance(error, BadCompanion) else path), text))

    def note(self, path: Path, text: str) -> None:
        self.notes.append(Remark(self.name_of(path), text))

    def pass_over(self, path: Path, kind: str, name: str) -> None:
        text = translatable('passed over the %(kind)s "%(name)s", which has no area.')
        self.note(path, text % {"kind": kind, "name": name})

    def declare(self, names: Iterable[str]) -> None:
        self.class_names.update(dict.fromkeys(names))

    def name_of(self, path: Path) -> str:
        """Where the person would look for it, which is never a folder of the server."""
        return "/".join(path.relative_to(self.root).parts) if path.is_relative_to(self.root) else path.name
