"""Placing faces. Each change is a new version, and no drawing ever moves with it."""

from dataclasses import asdict

import msgspec
from django.db import transaction
from django.db.models import Max

from lithoface.accounts.models import User
from lithoface.maps.models import Face
from lithoface.survey.measurements import Measurement
from lithoface.survey.models import Placement, PlacingCause
from lithoface.survey.selectors import conventions_of
from lithoface.survey.signals import frame_changed
from lithoface.survey.solving import solve


@transaction.atomic
def place_face(face: Face, measured: Measurement, actor: User | None = None) -> Placement:
    solution = solve(face, measured, conventions_of(face.mine))
    inputs = msgspec.to_builtins(solution.measurement)
    face.placements.update(is_current=False)
    placement = face.placements.create(
        mine_id=face.mine_id,
        version=(face.placements.aggregate(last=Max("version"))["last"] or 0) + 1,
        method=inputs["method"],
        cause=PlacingCause.ENTERED,
        inputs=inputs,
        station=solution.station,
        previous=solution.previous,
        stored_frame=asdict(solution.frame),
        **dict(zip(("easting", "northing", "elevation"), solution.frame.origin, strict=True)),
        misfit=solution.misfit,
        author=actor,
    )
    frame_changed.send(Placement, face=face, placement=placement)
    return placement
