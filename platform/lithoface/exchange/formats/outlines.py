"""Numbers and rings, as several formats write them."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.geometry.document import Corners, Size

FARTHEST = 1e7
# The bounds also refuse NaN and infinity.
Coordinate = Annotated[float, msgspec.Meta(ge=-FARTHEST, le=FARTHEST)]
ELLIPSE_POINTS = 64


def numbers(texts: Sequence[str | None]) -> np.ndarray:
    return np.array([number(text) for text in texts])


def number(text: str | None) -> float:
    try:
        if abs(value := float(text or "")) <= FARTHEST:
            return value
    except ValueError:
        pass
    raise Refusal(
        translatable('It has "%(text)s" where a number such as 12.5 should be.') % {"text": (text or "")[:40]}
    )


def stated_size(width: float | None, height: float | None) -> Size | None:
    """Tools write 0 for a size that they do not know."""
    return (int(width), int(height)) if width and height else None


def corners_of(values: Sequence[float] | np.ndarray) -> Corners:
    x0, y0, x1, y1 = map(float, values)
    return x0, y0, x1, y1


def rectangle(box: Corners) -> np.ndarray:
    x0, y0, x1, y1 = box
    return np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], float)


def ellipse(centre: np.ndarray, radii: np.ndarray | float) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, ELLIPSE_POINTS, endpoint=False)
    return centre + np.column_stack([np.cos(angles), -np.sin(angles)]) * radii


def turned(ring: np.ndarray, degrees: float, about: np.ndarray) -> np.ndarray:
    """Clockwise, as the photo is seen."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return about + (ring - about) @ np.array([[cos, sin], [-sin, cos]])
