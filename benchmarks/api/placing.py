"""Runs in a site's shell: places every face of the made-up mine, 3 m beyond the last of its heading."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from msgspec import to_builtins

from benchmarks.api.maps import HEIGHT, WIDTH
from lithoface.geometry.placement import Frame
from lithoface.mines.models import Mine
from lithoface.survey.measurements import AtPoint
from lithoface.survey.models import Placement, PlacingCause, PlacingMethod

METRES_WIDE = 5
SCALE = METRES_WIDE / WIDTH
HOMOGRAPHY: list[list[float]] = [[SCALE, 0, -SCALE * WIDTH / 2], [0, -SCALE, SCALE * HEIGHT / 2], [0, 0, 1]]


def place_all() -> None:
    mine = Mine.objects.get()
    rounds: Counter[Any] = Counter()
    placements = []
    for face, heading in mine.faces.order_by("captured_at").values_list("pk", "heading"):
        rounds[heading] += 1
        point = (350_000.0 + 50 * list(rounds).index(heading), 8_650_000.0 + 3 * rounds[heading], 4000.0)
        placements.append(
            Placement(
                mine=mine,
                face_id=face,
                version=1,
                method=PlacingMethod.POINT,
                cause=PlacingCause.ENTERED,
                inputs=to_builtins(AtPoint(point=point, azimuth=0, width=METRES_WIDE)),
                stored_frame=asdict(Frame.looking(point, 0, 0, HOMOGRAPHY)),
                **dict(zip(("easting", "northing", "elevation"), point, strict=True)),
            )
        )
    Placement.objects.bulk_create(placements, batch_size=2000)
