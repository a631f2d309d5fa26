"""A map as shapes in the plane of its face: the one source of areas for grades, the 3D model and exports."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import shapely
from shapely.geometry.base import BaseGeometry

from lithoface.geometry.document import Document, Size
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_shapes import domains_within, outline_in
from lithoface.geometry.vectorising import trace
from lithoface.maps.masks import load_raster


class Map(Protocol):
    """A revision, or a face's current map."""

    @property
    def document(self) -> dict: ...
    @property
    def mask(self) -> str: ...


@dataclass(frozen=True)
class FaceShapes:
    """In face metres. What the outline holds and no domain does is unmapped."""

    outline: BaseGeometry
    domains: dict[int, shapely.MultiPolygon]


def face_shapes(revision: Map, frame: Frame, size: Size, merged: Mapping[int, int] | None = None) -> FaceShapes:
    """`size` is the photo's. With `merged`, from `merged_domains`, a merged domain counts as its heir."""
    if revision.mask:
        regions = trace(load_raster(revision.mask), size)
    else:
        regions = Document.from_json(revision.document).regions
    outline = outline_in(revision.document, size)
    domains = domains_within(regions, outline, merged or {})
    return FaceShapes(frame.shape_to_face(outline), {key: frame.shape_to_face(each) for key, each in domains.items()})
