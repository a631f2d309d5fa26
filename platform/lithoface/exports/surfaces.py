"""The 3D model's surfaces round the faces of a scope."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from django.db.models import Max

from lithoface.exports.scope import Progress, Scope
from lithoface.mines.models import Mine
from lithoface.model3d.building import catch_up
from lithoface.model3d.ground.limits import MARGIN, REACH
from lithoface.model3d.models import Build
from lithoface.model3d.selectors import latest_build, pending_changes, problem_of, surfaces_of
from lithoface.survey.selectors import conventions_of

POLL_SECONDS = 0.5


class ModelSurface(NamedTuple):
    class_id: int
    # "observed" or "interpolated".
    evidence: str
    vertices: np.ndarray
    triangles: np.ndarray


def current_build(mine: Mine, progress: Progress) -> Build | None:
    """Waits until the model holds what has been signed so far, and builds it here where no worker is at it."""
    last = pending_changes(mine).aggregate(last=Max("pk"))["last"] or 0
    while (awaited := pending_changes(mine).filter(pk__lte=last)).exists():
        catch_up(mine)
        if problem_of(mine) or not awaited.exists():
            break
        progress(0)
        time.sleep(POLL_SECONDS)
    return latest_build(mine)


def model_surfaces(scope: Scope, build: Build, progress: Progress) -> Iterator[ModelSurface]:
    metres_per_unit = conventions_of(scope.mine).metres_per_unit
    # Where building has failed, the last build may be older than a withdrawal.
    faces = scope.faces().filter(accepted__isnull=False, placements__is_current=True)
    for done, block in enumerate(surfaces_of(scope.mine, faces=faces, user=scope.user, build=build)):
        progress(min(1, done / max(1, len(scope.placement_ids))))
        for surface in block.surfaces:
            for evidence, chosen in (("observed", surface.observed), ("interpolated", ~surface.observed)):
                used, triangles = np.unique(surface.triangles[chosen], return_inverse=True)
                if len(used):
                    vertices = surface.vertices[used] / metres_per_unit
                    yield ModelSurface(surface.class_id, evidence, vertices, triangles.reshape(-1, 3))


def model_notes(mine: Mine, build: Build) -> dict[str, Any]:
    limits = {"reach_metres": REACH, "margin_metres": MARGIN}
    return {"version": build.number, "built_at": build.finished_at, **limits, "later_failure": problem_of(mine) or None}
