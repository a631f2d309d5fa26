"""Placing faces. Each change is a new version, and no drawing ever moves with it."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Refusal
from lithoface.maps.models import Face, PhotoKind
from lithoface.mines.models import Mine
from lithoface.survey.doubts import doubts_about_faces
from lithoface.survey.measurements import Measurement, measurement_from
from lithoface.survey.models import Conventions, Placement, PlacingCause, PlacingMethod, Station
from lithoface.survey.selectors import current_placements, placement_of, placements_where
from lithoface.survey.solving import Solution, solve
from lithoface.survey.versions import add_version, followers_of, take_turn, work_out_again


class Doubtful(Conflict):
    code = "doubtful"


@transaction.atomic
def place_face(
    face: Face,
    measured: Measurement,
    actor: User | None = None,
    is_confirmed: bool = False,
    cause: str = PlacingCause.ENTERED,
) -> Placement:
    """A position that looks mistaken is refused until it is confirmed. The same position again changes nothing."""
    if face.kind != PhotoKind.FACE:
        raise Refusal(gettext("A photo of core or of a hand sample has no place in the mine."))
    conventions = take_turn(face.mine)
    solution, current = solve(face, measured, conventions), placement_of(face)
    if current and current.frame == solution.frame and measurement_from(current.inputs) == solution.measurement:
        return current
    if solution.previous:
        _refuse_loop(face, solution.previous)
    elif not is_confirmed and (doubt := doubts_about_faces(conventions, [face], [solution.frame.origin])[0]):
        raise Doubtful(doubt)
    placement = add_version(face, solution, cause, actor)
    work_out_again(followers_of(face), conventions, PlacingCause.PREVIOUS_MOVED, actor)
    return placement


@transaction.atomic
def remove_placement(face: Face, actor: User | None) -> None:
    """The provisional faces beyond it leave the grid too, since nothing else places them."""
    take_turn(face.mine)
    leaving = list(placements_where(pk=face.pk))
    while leaving:
        last = leaving.pop()
        solution = Solution(last.frame, measurement_from(last.inputs), last.station, last.previous)
        add_version(last.face, solution, PlacingCause.REMOVED, actor)
        leaving += followers_of(last.face)


@transaction.atomic
def follow_outline(face: Face, actor: User | None) -> None:
    """A width spans the outline, which is often drawn after the survey has come in."""
    if placement_of(face):
        conventions = take_turn(face.mine)
        spanned = placements_where(pk=face.pk).exclude(method=PlacingMethod.CONTROL_POINTS)
        work_out_again(spanned, conventions, PlacingCause.OUTLINE_CHANGED, actor)
        work_out_again(followers_of(face), conventions, PlacingCause.PREVIOUS_MOVED, actor)


@transaction.atomic
def set_conventions(mine: Mine, actor: User | None = None, **changes: Any) -> Conventions:
    """Other units change what the stored measurements mean, so every face is worked out again."""
    conventions = take_turn(mine)
    units = conventions.units
    for field, value in changes.items():
        setattr(conventions, field, value)
    conventions.save()
    if conventions.units != units:
        surveyed = current_placements(mine).exclude(method=PlacingMethod.ADVANCE).select_related("face__photo")
        work_out_again(surveyed, conventions, PlacingCause.UNITS_CHANGED, actor)
    return conventions


@transaction.atomic
def delete_station(station: Station) -> None:
    take_turn(station.mine)
    if station.placements.exists():
        raise Conflict(gettext("Faces have been placed from this station, so it stays. Import it again to correct it."))
    station.delete()


def _refuse_loop(face: Face, previous: Face) -> None:
    provisional = current_placements(face.mine).filter(previous__isnull=False)
    steps = dict(provisional.values_list("face_id", "previous_id"))
    link = previous.pk
    while link in steps and link != face.pk:
        link = steps[link]
    if link == face.pk:
        problem = gettext('"%(name)s" is itself placed from this face. Survey one of the two.')
        raise Refusal(problem % {"name": previous.name})
