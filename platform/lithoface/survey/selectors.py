from collections.abc import Iterable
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


def faces_by_status(mine: Mine) -> dict[str, QuerySet[Face]]:
    faces = mine.faces.filter(kind=PhotoKind.FACE).select_related("heading__level").order_by("listing__order_key", "id")
    faces = faces.annotate(is_accepted=Q(accepted__isnull=False))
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
