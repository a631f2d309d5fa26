"""What every label format writes: the mine's classes, and each map with its part in the split and its photo."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lithoface.exchange.patches import Patch, patch_of, patches_in
from lithoface.exchange.writers import upright
from lithoface.exports.exported import ExportedMap
from lithoface.exports.scope import Progress, Scope
from lithoface.geometry.document import Region
from lithoface.learning.models import Split
from lithoface.learning.splits import Candidate, deal
from lithoface.maps.masks import load_raster
from lithoface.maps.models import PhotoKind
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of

FOLDERS: dict[str, str] = {Split.TRAIN: "train", Split.VALIDATION: "val", Split.TEST: "test"}
# Nobody has signed these, so they stay out of all three.
UNACCEPTED = "unaccepted"


@dataclass(frozen=True)
class Item:
    map: ExportedMap
    part: str

    @property
    def photo_name(self) -> str:
        return self.map.stem + upright.suffix_for(self.map.file_name)

    def areas(self, *, holes_as_pixels: bool) -> Iterator[tuple[int, Region | Patch]]:
        """The domains, with their class ids. An imported mask gives one patch for each."""
        if self.map.mask:
            yield from patches_in(load_raster(self.map.mask))
        for region in self.map.document.regions:
            if len(region.rings) == 1 or not holes_as_pixels:
                yield region.class_id, region
            elif patch := patch_of([region], self.map.size):
                yield region.class_id, patch


class Dataset:
    def __init__(self, scope: Scope, progress: Progress) -> None:
        self.scope, self.progress = scope, progress
        # Classes are never deleted, so once the maps are chosen, all that they use is here.
        scope.count()
        self.domains, self.objects = (classes_of(scope.mine, kind) for kind in (ClassKind.DOMAIN, ClassKind.OBJECT))
        self.counts: Counter[str] = Counter()

    def __iter__(self) -> Iterator[Item]:
        held_out = _held_out(self.scope.mine)
        for each in self.scope.maps(self.progress):
            part = FOLDERS[held_out.get(each.face_id.int, Split.TRAIN)] if each.is_accepted else UNACCEPTED
            self.counts[part] += 1
            yield Item(each, part)

    def add_photo(self, item: Item, folder: Path) -> None:
        if self.scope.with_photos:
            upright.save(item.map.photo, made(folder) / item.photo_name)

    def summary(self) -> dict[str, Any]:
        return {"photos_by_split": dict(self.counts)}


def made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _held_out(mine: Mine) -> dict[int, str]:
    """Decided over the whole mine, so that the export of one level agrees with that of all."""
    faces = mine.faces.filter(kind=PhotoKind.FACE, accepted__isnull=False).order_by("photo__sha256")
    rows = faces.values_list("pk", "heading", "assignment__split", "accepted__domain_areas", "accepted__box_counts")
    parts = deal(mine.pk, lambda: map(Candidate._make, rows.iterator()))
    return {face.face_id.int: part for face, part in parts if part != Split.TRAIN}
