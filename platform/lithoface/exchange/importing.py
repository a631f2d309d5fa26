"""Puts the photos and labels that were found into a mine."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from django.db import transaction
from shapely.errors import GEOSException

from lithoface.accounts.models import User
from lithoface.common.errors import Refusal, cause_of
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.entries import Entry, Found, Remark
from lithoface.exchange.labelling import Labelling, labelling_of
from lithoface.exchange.preview import FoundClass
from lithoface.exchange.stored import facts_of, stored_photo
from lithoface.exchange.targets import Choices, Target, Targets, chosen, class_ids
from lithoface.exchange.watching import Watcher
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.learning.services import request_drafts
from lithoface.maps.faces import add_face
from lithoface.maps.imports import record_import
from lithoface.mines.models import ClassKind, MapClass, Mine
from lithoface.photos.files import ingest

COUNTS = ("new", "known", "regions", "masks", "boxes")
DROPPED = translatable("passed over %(count)s shapes with no area on the photo.")
HIDDEN = translatable("%(count)s shapes lie under a larger one that was drawn later, which takes their place.")


@dataclass
class Importer:
    """A photo goes in with all its labels or not at all, and one that fails does not stop the rest."""

    mine: Mine
    found: Found
    # As the preview found them.
    classes: list[FoundClass]
    signer: User | None
    # Where given, every label is of this kind.
    kind: str | None = None
    choices: Choices = field(default_factory=dict)
    may_create: bool = True
    # The level and the heading of the new faces, and their `photo_kind`.
    filing: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.counts = dict.fromkeys(COUNTS, 0)
        self.problems, self.notes = Counter(self.found.problems), Counter(self.found.notes)
        self._classes_before = set(self.mine.classes.values_list("pk", flat=True))
        declared = {name_key(name) for name in self.found.class_names}
        targets = [chosen(self.choices)(each.kind, each.name) for each in self.classes]
        pairs = list(zip(self.classes, targets, strict=True))
        self._declared = [target for each, target in pairs if target and name_key(each.name) in declared]
        skipped = translatable('The class "%(name)s" was skipped, as was asked: %(count)s shapes.')
        self.notes += Counter(Remark("", skipped % {"name": c.name, "count": c.shapes}) for c, to in pairs if not to)

    def run(self, watch: Watcher) -> None:
        try:
            for entry in watch(self.found.entries, translatable("Importing")):
                try:
                    self._add(entry)
                except (Refusal, GEOSException, FileNotFoundError, PermissionError) as error:
                    self.problems[Remark(self.found.name_of(entry.photo), cause_of(error))] += 1
        finally:
            request_drafts(self.mine)

    def new_classes(self) -> list[MapClass]:
        return list(self.mine.classes.exclude(pk__in=self._classes_before))

    def _add(self, entry: Entry) -> None:
        # All that is slow comes before the transaction, which on the embedded default holds up every other writer.
        labelling, wanted = self._labelling(entry, chosen(self.choices, is_unnamed=entry.is_unnamed))
        if not (photo := stored_photo(entry, self.found)):
            with entry.photo.open("rb") as file:
                photo = ingest(self.mine, file, entry.photo.name)
        with transaction.atomic():
            ids = {
                kind: [0, *class_ids(self.mine, targets, self._declared, may_create=self.may_create)]
                for kind, targets in wanted.items()
                if targets
            }
            document, mask = labelling.document, labelling.mask
            for region in document.regions:
                region.class_id = ids[ClassKind.DOMAIN][region.class_id]
            for box in document.objects:
                box.class_id = ids[ClassKind.OBJECT][box.class_id]
            if mask is not None:
                mask = np.array(ids[ClassKind.DOMAIN], np.uint8)[mask]
            face, is_new = add_face(photo, self.signer, **self.filing)
            has_labels = mask is not None or not document.is_empty()
            is_changed = has_labels and record_import(face, self.signer, document, mask)
        self.counts["new" if is_new else "known"] += 1
        if is_changed:
            self.counts["regions"] += len(document.regions)
            self.counts["masks"] += mask is not None
            self.counts["boxes"] += len(document.objects)
        for count, text in ((labelling.dropped, DROPPED), (labelling.hidden, HIDDEN)):
            if count:
                self.notes[Remark(self.found.name_of(entry.photo), text % {"count": count})] += 1

    def _labelling(self, entry: Entry, targets: Targets) -> tuple[Labelling, dict[str, list[Target]]]:
        """Until the classes exist, a class's id is its place in its kind's list, from 1."""
        places: dict[str, dict[str, int]] = {kind: {} for kind in ClassKind.values}

        def place_of(kind: str, name: str) -> int:
            if (place := places[kind].setdefault(name, len(places[kind]) + 1)) > MAX_CLASS_ID:
                text = translatable("A mine can have at most %(limit)s classes of each kind.")
                raise Refusal(text % {"limit": MAX_CLASS_ID})
            return place

        labelling = labelling_of(entry, facts_of(entry, self.found), self.kind, place_of, targets)
        return labelling, {kind: [Target(kind, name) for name in names] for kind, names in places.items()}
