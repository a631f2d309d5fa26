from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from lithoface.accounts.models import User
from lithoface.common.errors import Refusal, cause_of
from lithoface.common.names import name_key
from lithoface.common.progress import with_progress
from lithoface.exchange.entries import Entry, Found
from lithoface.exchange.labelling import labelling_of
from lithoface.learning.services import request_drafts
from lithoface.maps.faces import add_face
from lithoface.maps.imports import record_import
from lithoface.mines.classes import create_class
from lithoface.mines.models import MapClass, Mine
from lithoface.mines.selectors import class_ids_by_name
from lithoface.photos.decoding import read_facts
from lithoface.photos.files import ingest


@dataclass
class Report:
    problems: list[str]
    notes: list[str]
    counts: Counter[str] = field(default_factory=Counter)
    new_classes: list[MapClass] = field(default_factory=list)


def import_found(mine: Mine, found: Found, kind: str | None, signer: User | None, **filing: Any) -> Report:
    """A photo goes in with all its labels or not at all, and one that fails does not stop the rest.

    `filing` is the level and the heading of the new faces, and their `photo_kind`.
    """
    report = Report(list(found.problems), list(found.notes))
    known = set(mine.classes.values_list("pk", flat=True))
    for entry in with_progress(found.entries, "Importing"):
        try:
            _import_entry(mine, entry, kind, signer, report, filing)
        except (Refusal, FileNotFoundError, PermissionError) as error:
            report.problems.append(f"{entry.photo.name}: {cause_of(error)}")
    report.new_classes = list(mine.classes.exclude(pk__in=known))
    request_drafts(mine)
    return report


def _import_entry(
    mine: Mine, entry: Entry, kind: str | None, signer: User | None, report: Report, filing: dict[str, Any]
) -> None:
    ids: dict[str, dict[str, int]] = {}

    def class_id(of_kind: str, name: str) -> int:
        if of_kind not in ids:
            ids[of_kind] = class_ids_by_name(mine, of_kind)
        if name_key(name) not in ids[of_kind]:
            ids[of_kind][name_key(name)] = create_class(mine, of_kind, name).class_id
        return ids[of_kind][name_key(name)]

    with entry.photo.open("rb") as file:
        photo, facts = ingest(mine, file, entry.photo.name), read_facts(file)
    with transaction.atomic():
        labelling = labelling_of(entry, facts, kind, class_id)
        document, mask = labelling.document, labelling.mask
        face, is_new = add_face(photo, signer, **filing)
        is_changed = (mask is not None or not document.is_empty()) and record_import(face, signer, document, mask)
    if is_changed:
        report.counts.update(regions=len(document.regions), boxes=len(document.objects), masks=int(mask is not None))
    report.counts["new" if is_new else "known"] += 1
    if labelling.dropped:
        report.notes.append(f"{entry.photo.name}: passed over {labelling.dropped} shapes with no area on the photo.")
