"""The placed faces, each with its part of a build."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

import numpy as np
import shapely
from django.db.models import Case, Count, F, QuerySet, Subquery, When
from django.db.models.functions import Coalesce

from lithoface.accounts.models import User
from lithoface.common.names import name_key
from lithoface.geometry.placement_shapes import outline_in
from lithoface.maps.models import Face, Revision, RevisionKind
from lithoface.mines.models import Mine
from lithoface.model3d.models import Build, Chunk
from lithoface.model3d.selectors import blind_to, pieces_in
from lithoface.survey.models import Placement
from lithoface.survey.selectors import current_placements

MOST_FACES = 2000
LISTED = ("face__listing__order_key", "face")
SHOWN = (
    *("method", "stored_frame", "face__mine", "face__name", "face__state", "face__accepted"),
    *("face__photo__width", "face__photo__height", "face__photo__is_generated"),
    *("face__heading__name", "face__heading__level__name"),
)


@dataclass(frozen=True)
class Signed:
    revision: Any = None
    author: str | None = None
    reviewer: str | None = None
    model_version: int | None = None


@dataclass(frozen=True)
class SceneFace:
    face: Face
    placement: Placement
    outline: list[list[float]]
    signed: Signed
    chunk: Chunk | None

    @property
    def corners(self) -> list[list[float]]:
        frame = self.placement.frame
        in_plane = frame.pixels_to_face(self.outline)
        (left, bottom), (right, top) = in_plane.min(axis=0), in_plane.max(axis=0)
        return frame.face_to_grid([(left, top), (right, top), (right, bottom), (left, bottom)]).tolist()


def placed(mine: Mine, level: str | None = None, heading: str | None = None) -> QuerySet[Placement]:
    names = {"face__heading__level__key": level, "face__heading__key": heading}
    narrowing = {field: name_key(name) for field, name in names.items() if name is not None}
    return current_placements(mine).filter(**narrowing).order_by(*LISTED)


def newest_first(placements: QuerySet[Placement], face_id: UUID | None) -> QuerySet[Placement]:
    """After this face and the rest of its heading, so that a link to an old face finds it."""
    if face_id is None:
        return placements.order_by("-face__captured_at", "face")
    heading = Face.objects.filter(pk=face_id).values("heading")[:1]
    rank = Case(When(face=face_id, then=0), When(face__heading=Subquery(heading), then=1), default=2)
    return placements.order_by(rank, "-face__captured_at", "face")


def places_of(mine: Mine) -> list[dict[str, Any]]:
    in_headings = current_placements(mine).filter(face__heading__isnull=False)
    names = in_headings.values(level=F("face__heading__level__name"), heading=F("face__heading__name"))
    return [dict(each) for each in names.annotate(faces=Count("*")).order_by("level", "heading")]


def origin_of(mine: Mine) -> list[int]:
    """Near the face that was placed first, so that it stays put as the mine grows."""
    first = current_placements(mine).order_by("created_at").values_list("easting", "northing", "elevation").first()
    return [round(each) for each in first or (0, 0, 0)]


def scene_faces(mine: Mine, user: User, placements: QuerySet[Placement], build: Build | None) -> list[SceneFace]:
    # The ids first: sorting whole rows of a large mine takes several times as long.
    shown = list(
        Placement.objects.filter(pk__in=list(placements.values_list("pk", flat=True)))
        .order_by(*LISTED)
        .select_related("face__photo", "face__heading__level")
        .only(*SHOWN)
        .annotate(drawn=Coalesce("face__accepted", "face__latest"))
    )
    hidden, faces = blind_to(mine, user), [each.face_id for each in shown]
    pieces = pieces_in(build).filter(face__in=faces).select_related("chunk").defer("site") if build else []
    chunks = {each.face_id: each.chunk for each in pieces if each.chunk and hidden.isdisjoint(each.chunk.sources)}
    drawn = Revision.objects.filter(pk__in=[each.drawn for each in shown if str(each.face_id) not in hidden])
    fields = ("id", "face", "kind", "author", "parent__author", "model_version__number", "document__outline")
    maps = {row["face"]: row for row in drawn.values(*fields)}
    people = {row[field] for row in maps.values() for field in ("author", "parent__author")}
    names = {person.pk: str(person) for person in User.objects.filter(pk__in=people - {None})}
    found = []
    for placement in shown:
        face, row = placement.face, maps.get(placement.face_id, {})
        outline = _ring(outline_in({"outline": row.get("document__outline")}, face.photo.size))
        signed = _signed(row, names) if row and face.accepted_id else Signed()
        found.append(SceneFace(face, placement, outline, signed, chunks.get(face.pk)))
    return found


def _ring(outline: shapely.Geometry) -> list[list[float]]:
    parts = shapely.get_parts(outline)
    return shapely.get_coordinates(parts[np.argmax(shapely.area(parts))].exterior)[:-1].tolist()


def _signed(row: dict[str, Any], names: dict[Any, str]) -> Signed:
    signer = names.get(row["author"])
    if row["kind"] == RevisionKind.IMPORTED:
        return Signed(row["id"], signer)
    return Signed(row["id"], names.get(row["parent__author"]), signer, row["model_version__number"])
