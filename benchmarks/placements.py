from dataclasses import asdict
from uuid import UUID

from msgspec import to_builtins

from lithoface.geometry.placement import Frame
from lithoface.mines.models import Mine
from lithoface.survey.measurements import AtPoint
from lithoface.survey.models import Placement, PlacingCause, PlacingMethod


def first_placement(mine: Mine, face_id: UUID, measured: AtPoint, frame: Frame) -> Placement:
    """A row to store directly, so that filling a mine queues no build."""
    return Placement(
        mine=mine,
        face_id=face_id,
        version=1,
        method=PlacingMethod.POINT,
        cause=PlacingCause.ENTERED,
        inputs=to_builtins(measured),
        stored_frame=asdict(frame),
        **dict(zip(("easting", "northing", "elevation"), frame.origin, strict=True)),
    )
