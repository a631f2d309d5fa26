"""The steps that every change of a placement shares. Call them inside its transaction, after `take_turn`."""

from collections import deque
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import msgspec
from django.db.models import Max, QuerySet

from lithoface.accounts.models import User
from lithoface.maps.models import Face
from lithoface.mines.models import Mine
from lithoface.survey.measurements import measurement_from
from lithoface.survey.models import Conventions, Placement, PlacingCause
from lithoface.survey.signals import frame_changed
from lithoface.survey.solving import Solution, solve


def take_turn(mine: Mine) -> Conventions:
    """Holds the mine's conventions, so that a face is never placed from a station or a face that is moving."""
    return Conventions.objects.select_for_update().get_or_create(mine=mine)[0]


def add_version(face: Face, solution: Solution, cause: str, actor: User | None) -> Placement:
    inputs = msgspec.json.decode(msgspec.json.encode(solution.measurement))
    fields: dict[str, Any] = dict(zip(("easting", "northing", "elevation"), solution.frame.origin, strict=True))
    is_current = cause != PlacingCause.REMOVED
    face.placements.filter(is_current=True).update(is_current=False)
    placement = face.placements.create(
        mine_id=face.mine_id,
        version=(face.placements.aggregate(last=Max("version"))["last"] or 0) + 1,
        is_current=is_current,
        method=inputs["method"],
        cause=cause,
        inputs=inputs,
        station=solution.station,
        previous=solution.previous,
        stored_frame=asdict(solution.frame),
        misfit=solution.misfit,
        author=actor,
        **fields,
    )
    frame_changed.send(Placement, face=face, placement=placement if is_current else None)
    return placement


def followers_of(face: Face) -> QuerySet[Placement]:
    return Placement.objects.filter(previous=face, is_current=True).select_related("face__photo")


def work_out_again(placements: Iterable[Placement], conventions: Conventions, cause: str, actor: User | None) -> None:
    """From the same measurements. A face that moves takes the provisional faces beyond it along."""
    waiting = deque((placement, cause) for placement in placements)
    while waiting:
        placement, why = waiting.popleft()
        solution = solve(placement.face, measurement_from(placement.inputs), conventions)
        if solution.frame != placement.frame:
            add_version(placement.face, solution, why, actor)
            waiting += ((follower, PlacingCause.PREVIOUS_MOVED) for follower in followers_of(placement.face))
