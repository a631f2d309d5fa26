"""Which labels may teach a model: only those that a person drew or signed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import F, Q

from lithoface.geometry.document import Document, Region
from lithoface.maps.models import EventKind, Face, Revision, State, WorkingCopy
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of, merged_domains


@dataclass(frozen=True)
class Labels:
    face: Face
    source: Revision | WorkingCopy
    # The id of each domain that teaches -> the id that it teaches, which differs once it is merged.
    taught_as: dict[int, int]
    # By class id, without the retired classes. A share is of the photo's area.
    domain_shares: dict[int, float]
    box_counts: dict[int, int]
    # Many people draw domains only, so a map without boxes is not taken to say that the photo has no objects,
    # unless somebody removed the boxes of its draft.
    has_objects: bool

    @property
    def mask(self) -> str:
        return self.source.mask if isinstance(self.source, Revision) else ""

    @property
    def document(self) -> Document:
        drawn = Document.from_json(self.source.document)
        regions = [region for region in drawn.regions if region.class_id in self.taught_as]
        return Document(
            [Region(region.id, self.taught_as[region.class_id], region.rings) for region in regions],
            [box for box in drawn.objects if box.class_id in self.box_counts],
        )


def teaching_labels(mine: Mine, *, with_documents: bool = True) -> Iterator[Labels]:
    """Accepted maps, and maps drawn without a draft or other assistance that no reviewer has rejected."""
    by_hand = Q(state__in=[State.UPLOADED, State.DRAFTED], working_copy__isnull=False, working_copy__parent=None)
    submitted_by_hand = Q(state=State.IN_REVIEW, latest__draft=None)
    by_hand &= ~Q(working_copy__document__has_key="assisted")
    submitted_by_hand &= ~Q(latest__document__has_key="assisted")
    # A new map of a face whose map was withdrawn begins as a copy of that one.
    submitted_by_hand &= ~Q(events__kind=EventKind.WITHDRAWN)
    faces = (
        mine.faces.filter(Q(accepted__isnull=False) | by_hand | submitted_by_hand)
        .annotate(drafted_objects=F("accepted__draft__box_counts"))
        .select_related("photo", "accepted", "working_copy")
        .order_by()
    )
    if not with_documents:
        faces = faces.defer("accepted__document", "working_copy__document")
    domains, objects = (_ids_in_use(mine, kind) for kind in (ClassKind.DOMAIN, ClassKind.OBJECT))
    taught_as = {i: i for i in domains} | {old: new for old, new in merged_domains(mine).items() if new in domains}
    for face in faces:
        source: Revision | WorkingCopy | None = face.accepted or getattr(face, "working_copy", None) or face.latest
        assert source
        shares: defaultdict[int, float] = defaultdict(float)
        for class_id, area in source.domain_areas.items():
            if int(class_id) in taught_as:
                shares[taught_as[int(class_id)]] += area / (face.photo.width * face.photo.height)
        boxes = {int(class_id): count for class_id, count in source.box_counts.items() if int(class_id) in objects}
        has_objects = bool(boxes or face.drafted_objects)
        if shares or has_objects:
            yield Labels(face, source, taught_as, dict(shares), boxes, has_objects)


def _ids_in_use(mine: Mine, kind: str) -> set[int]:
    return {class_id for class_id, map_class in classes_of(mine, kind).items() if not map_class.retired}
