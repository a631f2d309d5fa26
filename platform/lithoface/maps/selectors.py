from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from lithoface.common.prepared import prepared
from lithoface.maps.models import Event, Face, Revision, WorkingCopy
from lithoface.maps.naming.places import Place
from lithoface.mines.models import Mine
from lithoface.mines.selectors import headings_of

SHOWN_WITH = ("photo", "heading__level", "listing")
NEVER_SHOWN = ("photo__look", "listing__search_key", "listing__order_key")
# What says where the current map came from: the revision that it is or began as, its draft, and that draft's model.
ORIGINS = ("latest", "working_copy__parent")
REVISIONS = (*ORIGINS, *(f"{origin}__draft" for origin in ORIGINS), "latest__parent")
MODELS = tuple(f"{origin}__model_version" for origin in ORIGINS)
AUTHORS = ("working_copy__author", "latest__author", "latest__parent__author")


@dataclass(frozen=True)
class CurrentMap:
    """What the editor opens: the working copy, else the latest revision, else nothing."""

    face: Face
    parent: Revision | None
    document: dict[str, Any]
    mask: str

    @property
    def draft(self) -> Revision | None:
        return self.parent.draft if self.parent else None


def faces_of(mine: Mine) -> QuerySet[Face]:
    return mine.faces.select_related(*SHOWN_WITH)


def find_face(mine: Mine, face_id: UUID) -> Face | None:
    for face in _faces_with_id(mine.pk, face_id):
        face.mine = mine
        return face
    return None


def known_places(mine: Mine) -> list[Place]:
    return [Place(*names) for names in headings_of(mine).values_list("level__name", "name")]


def previous_face(face: Face) -> Face | None:
    return _neighbour(face, is_next=False)


def next_face(face: Face) -> Face | None:
    return _neighbour(face, is_next=True)


@prepared
def events_of(face_id: UUID) -> QuerySet[Event]:
    return Event.objects.filter(face=face_id).select_related("actor")


def current_map(face: Face) -> CurrentMap:
    [mapped] = _mapped(face.pk)
    copy: WorkingCopy | None = getattr(mapped, "working_copy", None)
    if copy:
        return CurrentMap(mapped, copy.parent, mapped.document, "")
    if mapped.latest:
        return CurrentMap(mapped, mapped.latest, mapped.document, mapped.latest.mask)
    return CurrentMap(mapped, None, {"regions": [], "objects": []}, "")


@prepared
def _faces_with_id(mine_id: UUID, face_id: UUID) -> QuerySet[Face]:
    return Face.objects.select_related(*SHOWN_WITH).filter(mine=mine_id, pk=face_id)


def _neighbour(face: Face, is_next: bool) -> Face | None:
    """In its heading and by capture time, since photos reach the server in any order."""
    if face.heading_id is None:
        return None
    found = _nearest(face.heading_id, face.kind, face.captured_at, face.created_at, is_next=is_next)
    return next(iter(found), None)


@prepared
def _nearest(
    heading_id: UUID, kind: str, captured_at: datetime, created_at: datetime, *, is_next: bool
) -> QuerySet[Face]:
    beyond, sign = ("gt", "") if is_next else ("lt", "-")
    # The bound on its own lets the database start in the middle of its index.
    faces = Face.objects.filter(heading=heading_id, kind=kind, **{f"captured_at__{beyond}e": captured_at})
    faces = faces.filter(Q(**{f"captured_at__{beyond}": captured_at}) | Q(**{f"created_at__{beyond}": created_at}))
    return faces.select_related(*SHOWN_WITH).order_by(f"{sign}captured_at", f"{sign}created_at")[:1]


@prepared
def _mapped(face_id: UUID) -> QuerySet[Any]:
    """One query, so that the version and the document belong together while somebody else saves."""
    unread = [
        f"{each}__{name}"
        for each in (*REVISIONS, "working_copy")
        for name in ("document", "domain_areas", "box_counts")
    ]
    unread += [f"{each}__{name}" for each in MODELS for name in ("files", "classes", "snapshot", "facts", "scores")]
    faces = Face.objects.filter(pk=face_id).select_related(*REVISIONS, *MODELS, *AUTHORS).defer(*unread)
    return faces.annotate(document=Coalesce("working_copy__document", "latest__document"))
