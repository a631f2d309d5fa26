"""Which labels may teach a model: only those that a person drew or signed."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from lithoface.geometry.document import Document
from lithoface.maps.models import Face, Revision, State, WorkingCopy
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of


@dataclass(frozen=True)
class Labels:
    face: Face
    # None for a working copy.
    revision_id: UUID | None
    document: Document
    mask: str
    # Many people draw domains only, so a map without boxes is not taken to say that the photo has no objects,
    # unless somebody removed the boxes of its draft.
    has_objects: bool

    @property
    def has_domains(self) -> bool:
        return bool(self.mask or self.document.regions)


@dataclass(frozen=True)
class Readiness:
    photos: int
    with_domains: int
    with_objects: int


def teaching_labels(mine: Mine) -> Iterator[Labels]:
    """Accepted maps, and maps drawn without a draft that no reviewer has rejected. Retired classes are left out."""
    by_hand = Q(state__in=[State.UPLOADED, State.DRAFTED], working_copy__isnull=False, working_copy__parent=None)
    submitted_by_hand = Q(state=State.IN_REVIEW, latest__draft=None)
    faces = mine.faces.filter(Q(accepted__isnull=False) | by_hand | submitted_by_hand)
    domain_ids, object_ids = (class_ids_in_use(mine, kind) for kind in (ClassKind.DOMAIN, ClassKind.OBJECT))
    for face in faces.select_related("photo", "accepted__draft", "working_copy").iterator(200):
        source: Revision | WorkingCopy | None = face.accepted or getattr(face, "working_copy", None) or face.latest
        assert source
        revision = source if isinstance(source, Revision) else None
        drawn = Document.from_json(source.document)
        document = Document(
            [region for region in drawn.regions if region.class_id in domain_ids],
            [box for box in drawn.objects if box.class_id in object_ids],
        )
        has_objects = bool(document.objects or (revision and revision.draft and revision.draft.document["objects"]))
        labels = Labels(
            face, revision.pk if revision else None, document, revision.mask if revision else "", has_objects
        )
        if labels.has_domains or labels.has_objects:
            yield labels


def class_ids_in_use(mine: Mine, kind: str) -> set[int]:
    return {class_id for class_id, map_class in classes_of(mine, kind).items() if not map_class.retired}


def readiness(mine: Mine) -> Readiness:
    counts: Counter[str] = Counter()
    for labels in teaching_labels(mine):
        counts.update(photos=1, domains=labels.has_domains, objects=labels.has_objects)
    return Readiness(int(counts["photos"]), int(counts["domains"]), int(counts["objects"]))
