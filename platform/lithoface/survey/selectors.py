from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from lithoface.common.names import name_key
from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face, PhotoKind
from lithoface.mines.models import Mine
from lithoface.survey.models import Assay, Conventions, Placement, PlacingMethod, Station, SurveyStatus

IS_PROVISIONAL = Q(method=PlacingMethod.ADVANCE)


def conventions_of(mine: Mine) -> Conventions:
    return Conventions.objects.filter(mine=mine).first() or Conventions(mine=mine)


def placement_of(face: Face) -> Placement | None:
    return Placement.objects.filter(face=face, is_current=True).first()


def frame_of(face: Face) -> Frame | None:
    placement = placement_of(face)
    return placement.frame if placement else None


def current_placements(mine: Mine) -> QuerySet[Placement]:
    """One for each placed face, accepted or not."""
    return mine.placements.filter(is_current=True)


def placements_where(**of_faces: Any) -> QuerySet[Placement]:
    """The current ones of some faces. Told the mine as well, SQLite would read all of the mine's to find them."""
    return Placement.objects.filter(is_current=True, **{f"face__{key}": value for key, value in of_faces.items()})


def placements_of(face: Face) -> QuerySet[Placement]:
    return face.placements.select_related("author", "previous").order_by("-version")


def positions_in(mine: Mine, offset: int, limit: int, status: str = "") -> dict[str, Any]:
    """A page of faces, each with its `placement`. With no status it is of the first that has faces."""
    faces = mine.faces.filter(kind=PhotoKind.FACE)
    counts = _counts_by_status(mine, faces.count())
    status = status or next((each for each in counts if counts[each]), SurveyStatus.UNPLACED)
    in_order = _with_status(faces, status).order_by("listing__order_key", "id")
    shown = ("id", "name", "heading__name", "heading__level__name")
    rows = list(in_order.values(*shown, is_accepted=Q(accepted__isnull=False))[offset : offset + limit])
    placements = {each.face_id: each for each in placements_where(pk__in=[row["id"] for row in rows])}
    results = [{**row, "placement": placements.get(row["id"])} for row in rows]
    return {"status": status, "count": counts[status], "counts": counts, "results": results}


def _counts_by_status(mine: Mine, faces: int) -> dict[str, int]:
    core = Face.objects.filter(mine=mine, kind=PhotoKind.CORE)
    placed = current_placements(mine).exclude(face__in=core)
    found = placed.aggregate(all=Count("*"), provisional=Count("pk", filter=IS_PROVISIONAL))
    return {
        SurveyStatus.UNPLACED: faces - found["all"],
        SurveyStatus.PROVISIONAL: found["provisional"],
        SurveyStatus.SURVEYED: found["all"] - found["provisional"],
    }


def _with_status(faces: QuerySet[Face], status: str) -> QuerySet[Face]:
    placed = placements_where(pk=OuterRef("pk"))
    if status == SurveyStatus.UNPLACED:
        return faces.exclude(Exists(placed))
    return faces.filter(
        Exists(placed.filter(IS_PROVISIONAL if status == SurveyStatus.PROVISIONAL else ~IS_PROVISIONAL))
    )


def stations_of(mine: Mine, search: str) -> QuerySet[Station]:
    return mine.stations.filter(key__contains=name_key(search))


def assays_of(mine: Mine, search: str) -> QuerySet[Assay]:
    """The newest first, with those that were replaced."""
    return mine.assays.filter(sample_key__contains=name_key(search)).order_by("-id")
