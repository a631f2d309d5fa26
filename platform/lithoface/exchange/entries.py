"""What every label format is read into."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from shapely.geometry.base import BaseGeometry

from lithoface.geometry.document import Corners, Size

Pixels = Callable[[Size], np.ndarray]


@dataclass(frozen=True)
class Shape:
    """One labelled thing: an outline, or a function that gives its pixels at the photo's size, as booleans."""

    name: str
    form: BaseGeometry | Pixels
    is_box: bool = False
    # Where the file states a box beside the outline.
    box: Corners | None = None


@dataclass(frozen=True)
class Entry:
    """A photo and its labels. With neither shapes nor a mask, it came without any."""

    photo: Path
    # The size that the labels were drawn at, where the file says.
    size: Size | None = None
    # Later shapes lie on earlier ones.
    shapes: list[Shape] | None = None
    # Gives a raster, and the class name for each of its values other than 0.
    mask: Callable[[], tuple[np.ndarray, dict[int, str]]] | None = None

    @property
    def is_labelled(self) -> bool:
        return self.shapes is not None or self.mask is not None


@dataclass
class Found:
    entries: list[Entry] = field(default_factory=list)
    # Files that could not be read, each with its cause.
    problems: list[str] = field(default_factory=list)
    # What was passed over because a map has no place for it.
    notes: list[str] = field(default_factory=list)
    # Images that are labels, not photos.
    masks: set[Path] = field(default_factory=set)
