"""The maps of a scope in the mine's grid, which is what the mine formats write."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import batched
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike

from lithoface.exports.exported import ExportedMap
from lithoface.exports.scope import BATCH, Progress, Scope
from lithoface.geometry.marks import Mark
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_shapes import outline_in, path_of
from lithoface.maps.models import PhotoKind
from lithoface.mines.selectors import merged_domains
from lithoface.survey.models import Placement
from lithoface.survey.selectors import conventions_of
from lithoface.survey.shapes import FaceShapes, face_shapes


@dataclass
class PlacedMap:
    map: ExportedMap
    placement: Placement
    merged: Mapping[int, int]
    metres_per_unit: float

    @cached_property
    def frame(self) -> Frame:
        return self.placement.frame

    @cached_property
    def shapes(self) -> FaceShapes:
        return face_shapes(self.map.content, self.frame, self.map.size, self.merged)

    @cached_property
    def marks(self) -> list[Mark]:
        """Those that touch the face. One on a wall or the floor is not in its plane, so its place is unknown."""
        outline = outline_in(self.map.content.document, self.map.size)
        return [mark for mark in self.map.document.marks or () if shapely.intersects(outline, path_of(mark.points))]

    def in_grid(self, face_metres: ArrayLike) -> np.ndarray:
        """In the grid's own units."""
        return self.frame.face_to_grid(face_metres) / self.metres_per_unit

    def mark_in_grid(self, mark: Mark) -> np.ndarray:
        return self.in_grid(self.frame.pixels_to_face(mark.points))


def placed_maps(scope: Scope, progress: Progress | None = None, *, with_documents: bool = True) -> Iterator[PlacedMap]:
    merged, metres_per_unit = merged_domains(scope.mine), conventions_of(scope.mine).metres_per_unit
    ids = scope.placement_ids
    placed = (each for each in scope.maps(with_documents=with_documents) if each.face_id in ids)
    done, total = 0, min(scope.count(), len(ids))
    for batch in batched(placed, BATCH, strict=False):
        placements = Placement.objects.in_bulk([ids[each.face_id] for each in batch])
        for each in batch:
            if progress:
                progress(done / total)
            yield PlacedMap(each, placements[ids[each.face_id]], merged, metres_per_unit)
            done += 1


def unplaced_maps(scope: Scope) -> Iterator[ExportedMap]:
    faces = (each for each in scope.maps(with_documents=False) if each.kind == PhotoKind.FACE)
    return (each for each in faces if each.face_id not in scope.placement_ids)


def grid_notes(scope: Scope) -> dict[str, Any]:
    conventions = conventions_of(scope.mine)
    return {
        "grid": {"name": conventions.grid_name, "units": conventions.units},
        "conventions": {
            "axes": "X is easting, Y is northing and Z is elevation, in the mine's grid.",
            "azimuth": "Degrees clockwise from grid north.",
            "sides": "Left and right are those of somebody who looks at the face.",
            "widths": "A face is taken as flat, so widths and dips that are read from a photo are apparent.",
            "outline": "Only what lies inside a face's outline is written, with the marks that touch it.",
        },
    }
