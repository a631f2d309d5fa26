"""Finds shapes that a later, much larger one would wipe out, such as rocks on a belt that was outlined last."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from lithoface.exchange.tangles import near_pairs

TIMES_LARGER = 4
# Of its vertices, beside a point inside it. A shape at the larger one's edge pokes out.
SHARE_UNDER = 0.5


def buried(areas: Sequence[BaseGeometry]) -> dict[int, int]:
    """The place of each such shape, and of the last that covers it."""
    if len(areas) < 2:
        return {}
    shapes = np.array(areas, object)
    sizes, insides = shapely.area(shapes), shapely.point_on_surface(shapes)
    covers: dict[int, int] = {}
    shapely.prepare(shapes)
    for ones, others in near_pairs(shapes):
        is_under = sizes[others] >= sizes[ones] * TIMES_LARGER
        is_under[is_under] = shapely.contains(shapes[others[is_under]], insides[ones[is_under]])
        covers.update(sorted(zip(ones[is_under].tolist(), others[is_under].tolist(), strict=True)))
    return {
        one: cover
        for one, cover in covers.items()
        if shapely.intersects_xy(shapes[cover], shapely.get_coordinates(shapes[one])).mean() > SHARE_UNDER
    }


def lifted(areas: Sequence[BaseGeometry]) -> list[int]:
    """The places in an order that has each buried shape straight after its cover."""
    keys: list[tuple[int, ...]] = [(place,) for place in range(len(areas))]
    for one, cover in sorted(buried(areas).items(), reverse=True):
        keys[one] = (*keys[cover], one)
    return sorted(range(len(areas)), key=keys.__getitem__)
