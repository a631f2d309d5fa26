"""Turns polygons from elsewhere, which may overlap, cross themselves or leave the photo, into a partition."""

from collections.abc import Sequence

import numpy as np
import shapely

from lithoface.geometry.document import GRID, Region, Size


def partition(shapes: Sequence[tuple[int, shapely.Geometry]], size: Size) -> list[Region]:
    """Regions from (class id, shape) pairs, in which a later shape cuts the earlier ones."""
    if not shapes:
        return []
    valid = shapely.make_valid([shape for _, shape in shapes], method="structure", keep_collapsed=False)
    parts, owners = shapely.get_parts(shapely.intersection(valid, shapely.box(0, 0, *size)), return_index=True)
    has_area = shapely.area(parts) > 0
    parts, owners = parts[has_area], owners[has_area]

    # Noding all outlines together, on the grid, is what makes each contact identical on both sides.
    linework = shapely.union_all(shapely.boundary(parts), grid_size=GRID)
    cells = shapely.get_parts(shapely.polygonize(shapely.get_parts(linework)))
    part, cell = shapely.STRtree(shapely.point_on_surface(cells)).query(parts, predicate="intersects")
    winners = np.full(len(cells), -1)
    np.maximum.at(winners, cell, owners[part])

    regions: list[Region] = []
    for winner in np.unique(winners[winners >= 0]):
        for polygon in shapely.get_parts(shapely.union_all(cells[winners == winner])):
            regions.append(Region.of(f"r{len(regions) + 1}", shapes[winner][0], polygon))
    return regions
