"""A map, in float pixel coordinates of the upright photo with y pointing down."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Annotated, Any

import msgspec
import numpy as np
import shapely

from lithoface.geometry.marks import Call, Mark, Point, ShapeId

GRID = 1 / 16
MAX_CLASS_ID = 255
MAX_SHAPES = 50_000
MAX_VERTICES = 1_000_000

Size = tuple[int, int]
Corners = tuple[float, float, float, float]
Ring = Annotated[list[Point], msgspec.Meta(min_length=3)]
ClassId = Annotated[int, msgspec.Meta(ge=1, le=MAX_CLASS_ID)]


class Region(msgspec.Struct):
    """An area of one domain: its outline, then its holes. A ring does not repeat its first point."""

    id: ShapeId
    class_id: ClassId
    rings: Annotated[list[Ring], msgspec.Meta(min_length=1)]

    @classmethod
    def of(cls, shape_id: str, class_id: int, polygon: shapely.Polygon) -> Region:
        rings = [shapely.get_coordinates(ring)[:-1].tolist() for ring in shapely.get_rings(polygon)]
        return cls(shape_id, class_id, [[(x, y) for x, y in ring] for ring in rings])

    def polygon(self) -> shapely.Polygon:
        outline, *holes = (np.array(ring) for ring in self.rings)
        return shapely.Polygon(outline, holes)


class ObjectBox(msgspec.Struct, omit_defaults=True):
    """Something that is not geology. It has a score only while it is as the model proposed it."""

    id: ShapeId
    class_id: ClassId
    box: Corners
    score: Annotated[float, msgspec.Meta(ge=0, le=1)] | msgspec.UnsetType = msgspec.UNSET
    # Where the object was drawn round. Its box is then the outline's bounds.
    outline: Ring | msgspec.UnsetType = msgspec.UNSET


class Document(msgspec.Struct, omit_defaults=True):
    regions: Annotated[list[Region], msgspec.Meta(max_length=MAX_SHAPES)]
    objects: Annotated[list[ObjectBox], msgspec.Meta(max_length=MAX_SHAPES)]
    outline: Ring | msgspec.UnsetType = msgspec.UNSET
    marks: Annotated[list[Mark], msgspec.Meta(max_length=MAX_SHAPES)] | msgspec.UnsetType = msgspec.UNSET
    call: Call | msgspec.UnsetType = msgspec.UNSET
    # Some domains came from strokes or from another face, which makes them a guess until a reviewer accepts them.
    assisted: bool = False

    @classmethod
    def from_json(cls, value: Any) -> Document:
        return msgspec.convert(value, cls)

    def to_json(self) -> dict[str, Any]:
        return msgspec.to_builtins(self)

    def is_empty(self) -> bool:
        return not self.regions and not self.objects


def domain_areas(regions: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    """Square pixels by class id, of regions as JSON holds them."""
    areas: defaultdict[str, float] = defaultdict(float)
    for region in regions:
        outline, *holes = (
            abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]]))) / 2
            for ring in region["rings"]
        )
        areas[str(region["class_id"])] += outline - sum(holes)
    return dict(areas)


def snapped(coordinates: np.ndarray) -> np.ndarray:
    return np.round(coordinates / GRID) * GRID


def box_inside(corners: Corners, size: Size) -> Corners | None:
    """The part of a box that lies on the photo, on the grid, whichever way round its corners came."""
    (x0, y0), (x1, y1) = np.sort(snapped(np.clip(np.reshape(corners, (2, 2)), 0, size)), axis=0).tolist()
    return (x0, y0, x1, y1) if x0 < x1 and y0 < y1 else None
