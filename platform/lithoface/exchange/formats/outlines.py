from typing import Annotated

import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

# The bounds also refuse NaN and infinity.
Coordinate = Annotated[float, msgspec.Meta(ge=-1e7, le=1e7)]


def outline(points: np.ndarray) -> BaseGeometry:
    """The area inside a ring, which may cross itself."""
    return shapely.make_valid(shapely.Polygon(points), method="structure", keep_collapsed=False)
