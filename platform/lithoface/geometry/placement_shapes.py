"""What of a map lies in the plane of its face. A photo also shows walls and floor, which the outline leaves out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from lithoface.geometry.document import Region, Size


def outline_in(document: Mapping[str, Any], size: Size) -> BaseGeometry:
    """In pixels: the map's face outline, or else the whole photo."""
    if not (ring := document.get("outline")):
        return shapely.box(0, 0, *size)
    outline = shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False)
    return shapely.box(0, 0, *size) if outline.is_empty else outline


def path_of(points: Any) -> shapely.Point | shapely.LineString:
    """Of a mark."""
    return shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])


def domains_within(
    regions: Iterable[Region], outline: shapely.Geometry, merged: Mapping[int, int]
) -> dict[int, shapely.MultiPolygon]:
    """In pixels, by class id. A domain with no area inside the outline is left out."""
    polygons = defaultdict(list)
    for region in regions:
        polygons[merged.get(region.class_id, region.class_id)].append(region.polygon())
    shapes = {}
    for class_id in sorted(polygons):
        parts = shapely.get_parts(shapely.intersection(shapely.disjoint_subset_union_all(polygons[class_id]), outline))
        if len(with_area := parts[shapely.area(parts) > 0]):
            shapes[class_id] = shapely.MultiPolygon(list(with_area))
    return shapes
