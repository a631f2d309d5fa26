"""Which labels may teach a model: only those that a person drew or signed."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import F, Q

from lithoface.geometry.document import Document
from lithoface.maps.models import Face, Revision, State, WorkingCopy
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of


@dataclass(frozen=True)
class Labels:
    face: Face
    source: Revision | WorkingCopy
    # The classes on the map that have not been retired.
    domain_ids: set[int]
    object_ids: set[int]
    # Many people draw domains only, so a map without boxes is not taken to say that the photo has no objects,
    # unless somebody removed the boxes of its draft.
    has_objects: bool

    @property
    def mask(self) -> str:
        return self.source.mask if isinstance(self.source, Revision) else ""

    @property
    def document(self) -> Document:
        drawn = Document.from_json(self.source.document)
        return Document(
            [region for region in drawn.regions if region.class_id in self.domain_ids],
            [box for box in drawn.objects if box.class_id in self.object_ids],
        )


@dataclass(frozen=True)
class Readiness:
    photos: int
    with_domains: int
    with_objects: int


def teaching_labels(mine: Mine, *, with_documents: bool = True) -> Iterator[Labels]:
    """Accepted maps, and maps drawn without a draft that no reviewer has rejected."""
    by_hand = Q(state__in=[State.UPLOADED, State.DRAFTED], working_copy__isnull=False, working_copy__parent=None)
    submitted_by_hand = Q(state=State.IN_REVIEW, latest__draft=None)
    faces = (
        mine.faces.filter(Q(accepted__isnull=False) | by_hand | submitted_by_hand)
        .annotate(drafted_objects=F("accepted__draft__object_ids"))
        .select_related("photo", "accepted", "working_copy")
        .order_by()
    )
    if not with_documents:
        faces = faces.defer("accepted__document", "working_copy__document")
    domains, objects = (_ids_in_use(mine, kind) for kind in (ClassKind.DOMAIN, ClassKind.OBJECT))
    for face in faces:
        source: Revision | WorkingCopy | None = face.accepted or getattr(face, "working_copy", None) or face.latest
        assert source
        domain_ids, object_ids = domains.intersection(source.domain_ids), objects.intersection(source.object_ids)
        has_objects = bool(object_ids or face.drafted_objects)
        if domain_ids or has_objects:
            yield Labels(face, source, domain_ids, object_ids, has_objects)


def readiness(mine: Mine) -> Readiness:
    found = list(teaching_labels(mine, with_documents=False))
    return Readiness(len(found), sum(bool(each.domain_ids) for each in found), sum(each.has_objects for each in found))


def _ids_in_use(mine: Mine, kind: str) -> set[int]:
    return {class_id for class_id, map_class in classes_of(mine, kind).items() if not map_class.retired}
