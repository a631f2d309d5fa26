from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet

from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face
from lithoface.mines.models import Heading, Level, Mine
from lithoface.survey.models import Conventions, Placement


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
