from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from lithoface.common.names import name_key
from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face, PhotoKind
from lithoface.mines.models import Heading, Level, Mine
from lithoface.survey.models import Assay, Conventions, Placement, PlacingMethod, Station, SurveyStatus


def conventions_of(mine: Mine) -> Conventions:
    return Conventions.objects.filter(mine=mine).first() or Conventions(mine=mine)


def placement_of(face: Face) -> Placement | None:
    return Placement.objects.filter(face=face, is_current=True).first()


def frame_of(face: Face) -> Frame | None:
    placement = placement_of(face)
    return placement.frame if placement else None


def current_placements(
    mine: Mine,
    heading: Heading | UUID | None = None,
    level: Level | UUID | None = None,
    faces: Iterable[UUID] | None = None,
) -> QuerySet[Placement]:
    """One for each placed face, accepted or not."""
    narrowing = {"face__heading": heading, "face__heading__level": level, "face__in": faces}
    return mine.placements.filter(is_current=True, **{key: by for key, by in narrowing.items() if by is not None})


def placements_of(face: Face) -> QuerySet[Placement]:
    return face.placements.select_related("author", "previous").order_by("-version")


def positions_in(mine: Mine, offset: int, limit: int, status: str = "") -> dict[str, Any]:
    """A page of faces, each with its `placement`. With no status it is of the first that has faces."""
    by_status = _faces_by_status(mine)
    counts = {each: faces.count() for each, faces in by_status.items()}
    status = status or next((each for each in counts if counts[each]), SurveyStatus.UNPLACED)
    rows = list(by_status[status][offset : offset + limit])
    placements = {each.face_id: each for each in current_placements(mine, faces=[row["id"] for row in rows])}
    results = [{**row, "placement": placements.get(row["id"])} for row in rows]
    return {"status": status, "count": counts[status], "counts": counts, "results": results}


def _faces_by_status(mine: Mine) -> dict[str, QuerySet[Any]]:
    in_order = mine.faces.filter(kind=PhotoKind.FACE).order_by("listing__order_key", "id")
    faces = in_order.values(
        "id", "name", "heading__name", "heading__level__name", is_accepted=Q(accepted__isnull=False)
    )
    placed, is_provisional = current_placements(mine).values("face"), Q(method=PlacingMethod.ADVANCE)
    return {
        SurveyStatus.UNPLACED: faces.exclude(pk__in=placed),
        SurveyStatus.PROVISIONAL: faces.filter(pk__in=placed.filter(is_provisional)),
        SurveyStatus.SURVEYED: faces.filter(pk__in=placed.exclude(is_provisional)),
    }


def stations_of(mine: Mine, search: str) -> QuerySet[Station]:
    return mine.stations.filter(key__contains=name_key(search))


def assays_of(mine: Mine, search: str) -> QuerySet[Assay]:
    """The newest first, with those that were replaced."""
    return mine.assays.filter(sample_key__contains=name_key(search)).order_by("-id")
