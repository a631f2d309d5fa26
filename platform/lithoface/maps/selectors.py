from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import Coalesce

from lithoface.maps.models import Face, Revision, State, WorkingCopy
from lithoface.maps.naming.places import Place
from lithoface.mines.models import Mine
from lithoface.mines.selectors import headings_of

SHOWN_WITH = ("photo", "heading__level", "listing")
CAPTURED_AT = Coalesce("photo__taken_at", "created_at")


@dataclass(frozen=True)
class CurrentMap:
    """What the editor opens: the working copy, else the latest revision, else nothing."""

    face: Face
    parent: Revision | None
    document: dict[str, Any]
    mask: str

    @cached_property
    def draft(self) -> Revision | None:
        draft_id = self.parent.draft_id if self.parent else None
        return Revision.objects.only("confidence", "oddities").get(pk=draft_id) if draft_id else None


def faces_of(mine: Mine) -> QuerySet[Face]:
    return mine.faces.select_related(*SHOWN_WITH)


def known_places(mine: Mine) -> list[Place]:
    return [Place(*names) for names in headings_of(mine).values_list("level__name", "name")]


def previous_face(face: Face) -> Face | None:
    return _neighbour(face, "lt", "-")


def next_face(face: Face) -> Face | None:
    return _neighbour(face, "gt", "")


def _neighbour(face: Face, lookup: str, direction: str) -> Face | None:
    """In its heading and by capture time, since photos reach the server in any order."""
    if face.heading_id is None:
        return None
    captured_at = face.photo.taken_at or face.created_at
    beyond = Q(**{f"captured_at__{lookup}": captured_at})
    beyond |= Q(captured_at=captured_at, **{f"created_at__{lookup}": face.created_at})
    heading = Face.objects.filter(heading_id=face.heading_id, kind=face.kind).select_related(*SHOWN_WITH)
    timed = heading.annotate(captured_at=CAPTURED_AT)
    return timed.filter(beyond).order_by(f"{direction}captured_at", f"{direction}created_at").first()


def count_states(faces: QuerySet[Face]) -> dict[str, int]:
    return dict.fromkeys(State.values, 0) | dict(faces.order_by().values_list("state").annotate(count=Count("*")))


def current_map(face: Face) -> CurrentMap:
    # One query, so that the version and the document belong together while somebody else saves.
    face = Face.objects.select_related("latest", "working_copy__parent").get(pk=face.pk)
    copy: WorkingCopy | None = getattr(face, "working_copy", None)
    if copy:
        return CurrentMap(face, copy.parent, copy.document, "")
    if face.latest:
        return CurrentMap(face, face.latest, face.latest.document, face.latest.mask)
    return CurrentMap(face, None, {"regions": [], "objects": []}, "")
