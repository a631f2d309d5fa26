"""Which maps an export holds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Coalesce

from lithoface.accounts.models import User
from lithoface.exports.exported import ACCEPTED, ExportedMap
from lithoface.maps.models import Face, Revision, RevisionKind, State, WorkingCopy
from lithoface.mines.models import Heading, Level, Mine
from lithoface.opinions.selectors import waiting_for
from lithoface.survey.selectors import current_placements

# Takes the share that is done, from 0 to 1. It raises where the export has been cancelled.
type Progress = Callable[[float], object]

BATCH = 100
ID_BYTES = 16
ORDER = ("heading__level__key", "heading__key", "listing__order_key", "id")
OF_FACE = ("id", "name", "heading__level__name", "heading__name", "kind", "assignment__split", "state")
OF_PHOTO = ("id", "sha256", "file_name", "width", "height", "is_generated")
COLUMNS = (*(f"face__{name}" for name in OF_FACE), *(f"face__photo__{name}" for name in OF_PHOTO))
SIGNED = (RevisionKind.ACCEPTED, RevisionKind.IMPORTED)


@dataclass(frozen=True)
class Scope:
    """A mine, or one of its levels, headings or faces, with the choices that the person made."""

    mine: Mine
    level: Level | None = None
    heading: Heading | None = None
    face: Face | None = None
    # Adds the current map of each face that has no standing one.
    with_unaccepted: bool = False
    with_photos: bool = True
    # The 3D model's surfaces, which are most of a drawing's size.
    with_model: bool = True
    # The sign of a downward dip in survey tables.
    down_is_negative: bool = True
    # Who asked. Faces that wait for this person's second opinion are left out, which keeps it blind.
    user: User | None = None

    def names(self) -> dict[str, str]:
        """Empty for a whole mine."""
        heading = self.face.heading if self.face else self.heading
        chosen = {"level": heading.level if heading else self.level, "heading": heading, "face": self.face}
        return {part: each.name for part, each in chosen.items() if each and each.name}

    def faces(self) -> QuerySet[Face]:
        """Mapped or not."""
        return self._in_place().exclude(pk__in=self._blind_ids) if self._blind_ids else self._in_place()

    def blind_faces(self) -> QuerySet[Face]:
        return self._in_place().filter(pk__in=self._blind_ids)

    @cached_property
    def placement_ids(self) -> dict[UUID, UUID]:
        """By face. Like the maps, they stay as first read."""
        return dict(current_placements(self.mine).filter(face__in=self.faces()).values_list("face", "pk"))

    @cached_property
    def _blind_ids(self) -> list[UUID]:
        return list(waiting_for(self.mine, self.user).values_list("face", flat=True)) if self.user else []

    def _in_place(self) -> QuerySet[Face]:
        chosen = {"heading__level": self.level, "heading": self.heading, "pk": self.face and self.face.pk}
        return self.mine.faces.filter(**{field: value for field, value in chosen.items() if value})

    def count(self) -> int:
        return len(self._ids) // ID_BYTES

    def maps(self, progress: Progress | None = None, *, with_documents: bool = True) -> Iterator[ExportedMap]:
        """By level, heading and face, a batch at a time. Each pass gives the same maps, whatever changes meanwhile."""
        total = self.count()
        for first in range(0, total, BATCH):
            places = range(first * ID_BYTES, min(first + BATCH, total) * ID_BYTES, ID_BYTES)
            ids = [UUID(bytes=self._ids[place : place + ID_BYTES]) for place in places]
            found = self._load(ids, with_documents)
            for done, each in enumerate(ids, first):
                if progress:
                    progress(done / total)
                # A working copy is gone once it has been submitted.
                if each in found:
                    yield found.pop(each)

    @cached_property
    def _ids(self) -> bytes:
        """Of revisions and working copies. Packed, they cost little, and no cursor stays open during the writing."""
        wanted = Q(accepted__isnull=False)
        source: Any = "accepted"
        if self.with_unaccepted:
            # A signed revision that does not stand was withdrawn.
            unsigned = Q(working_copy__isnull=False) | (Q(latest__isnull=False) & ~Q(latest__kind__in=SIGNED))
            wanted |= unsigned & ~Q(state=State.WITHDRAWN)
            source = Coalesce("accepted", "working_copy__face", "latest")
        ids = self.faces().filter(wanted).order_by(*ORDER).values_list(source, flat=True)
        packed = bytearray()
        for each in ids.iterator():
            packed += each.bytes
        return bytes(packed)

    def _load(self, ids: list[UUID], with_documents: bool) -> dict[UUID, ExportedMap]:
        json = Cast("document", TextField()) if with_documents else Value("")
        revisions = Revision.objects.filter(pk__in=ids).values_list("pk", "kind", "created_at", "mask", json, *COLUMNS)
        found = {row[0]: _exported(*row) for row in revisions}
        if drawn := [each for each in ids if each not in found]:
            copies = WorkingCopy.objects.filter(pk__in=drawn).values_list("saved_at", json, *COLUMNS)
            found |= {row[2]: _exported(None, "", row[0], "", *row[1:]) for row in copies}
        return found


def _exported(revision_id: UUID | None, made_as: str, made_at: Any, mask: str, json: str, *rest: Any) -> ExportedMap:
    face_id, name, level, heading, kind, split, state, photo_id, sha256, file_name, width, height, is_generated = rest
    status = ACCEPTED if made_as in SIGNED else f"unaccepted_{state}"
    face = (face_id, name, level or "", heading or "", kind, split or "")
    photo = (photo_id, sha256, file_name, (width, height), is_generated)
    return ExportedMap(*face, status, revision_id, made_at, mask, json, *photo)
