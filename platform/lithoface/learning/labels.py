"""Which labels may teach a model: only those that a person drew or signed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import F, Q, QuerySet, TextField
from django.db.models.functions import Cast

from lithoface.geometry.document import Document, ObjectBox, Region
from lithoface.maps.models import EventKind, Face, PhotoKind, Revision, State
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of, merged_domains
from lithoface.photos.models import Photo

WORKING_COPY = "working_copy"
_by_class = msgspec.json.Decoder(dict[int, float]).decode


class Tally(NamedTuple):
    """How much of each class a map shows, by class id and without the retired classes."""

    is_core: bool
    # Of the photo's area.
    domain_shares: dict[int, float]
    box_counts: dict[int, int]
    # Many people draw domains only, so a map without boxes is not taken to say that the photo has no objects,
    # unless somebody removed the boxes of its draft.
    has_objects: bool


@dataclass(frozen=True, slots=True)
class Labels:
    face_id: UUID
    heading_id: UUID | None
    photo: Photo
    tally: Tally
    # The id of each domain that teaches -> the id that it teaches, which differs once it is merged.
    taught_as: dict[int, int]
    objects: list[ObjectBox]
    # A revision never changes, so its vertices stay in the database until they are needed. A working copy may.
    source: UUID | dict[str, Any]
    mask: str = ""

    def regions(self) -> list[Region]:
        stored = Revision.objects.get(pk=self.source).document if isinstance(self.source, UUID) else self.source
        regions = [region for region in Document.from_json(stored).regions if region.class_id in self.taught_as]
        return [Region(region.id, self.taught_as[region.class_id], region.rings) for region in regions]


def tallies(mine: Mine) -> Iterator[Tally]:
    """Of the maps that `teaching_labels` gives, in a fraction of its time."""
    return (tally for tally, _ in _teaching(mine, _taught_as(mine), lambda relation: []))


def teaching_labels(mine: Mine) -> list[Labels]:
    def fields(relation: str) -> list[str]:
        kept = ["document"] if relation == WORKING_COPY else ["id", "mask"]
        photo = ["photo__sha256", "photo__width", "photo__height"]
        return ["pk", "heading", *photo, *(f"{relation}__{field}" for field in ["document__objects", *kept])]

    # By face, since one that is submitted or accepted meanwhile is read twice.
    found, taught_as = {}, _taught_as(mine)
    for tally, (face_id, heading_id, sha256, width, height, boxes, *source) in _teaching(mine, taught_as, fields):
        photo = Photo(id=None, sha256=sha256, width=width, height=height)
        objects = [box for box in msgspec.convert(boxes, list[ObjectBox]) if box.class_id in tally.box_counts]
        found[face_id] = Labels(face_id, heading_id, photo, tally, taught_as, objects, *source)
    return list(found.values())


def _teaching(
    mine: Mine, taught_as: dict[int, int], fields: Callable[[str], list[str]]
) -> Iterator[tuple[Tally, list[Any]]]:
    objects = _ids_in_use(mine, ClassKind.OBJECT)
    for relation, faces in _faces_by_relation(mine).items():
        counts = (f"{relation}__domain_areas", f"{relation}__box_counts", "accepted__draft__box_counts")
        # As text, which msgspec reads several times faster than the field would.
        as_text = (Cast(field, TextField()) for field in counts)
        rows = faces.values_list("kind", F("photo__width") * F("photo__height"), *as_text, *fields(relation))
        for kind, pixels, areas, boxes, drafted_boxes, *more in rows:
            shares: dict[int, float] = {}
            for class_id, area in _by_class(areas).items():
                if taught := taught_as.get(class_id):
                    shares[taught] = shares.get(taught, 0) + area / pixels
            counted = {class_id: int(count) for class_id, count in _by_class(boxes).items() if class_id in objects}
            has_objects = bool(counted or (drafted_boxes and _by_class(drafted_boxes)))
            if shares or has_objects:
                yield Tally(kind == PhotoKind.CORE, shares, counted, has_objects), more


def _faces_by_relation(mine: Mine) -> dict[str, QuerySet[Face]]:
    """Accepted maps, and maps drawn without a draft or other assistance that no reviewer has rejected."""
    faces = mine.faces.order_by()
    by_hand = Q(state__in=[State.UPLOADED, State.DRAFTED], working_copy__isnull=False, working_copy__parent=None)
    by_hand &= ~Q(working_copy__document__has_key="assisted")
    submitted_by_hand = Q(state=State.IN_REVIEW, latest__draft=None) & ~Q(latest__document__has_key="assisted")
    # A new map of a face whose map was withdrawn begins as a copy of that one.
    submitted_by_hand &= ~Q(events__kind=EventKind.WITHDRAWN)
    # In the order of a face's life, so that one which moves on between the queries is not missed.
    return {
        WORKING_COPY: faces.filter(by_hand, accepted=None),
        "latest": faces.filter(submitted_by_hand, accepted=None),
        "accepted": faces.exclude(accepted=None),
    }


def _taught_as(mine: Mine) -> dict[int, int]:
    domains = _ids_in_use(mine, ClassKind.DOMAIN)
    return {i: i for i in domains} | {old: new for old, new in merged_domains(mine).items() if new in domains}


def _ids_in_use(mine: Mine, kind: str) -> set[int]:
    return {class_id for class_id, map_class in classes_of(mine, kind).items() if not map_class.retired}
