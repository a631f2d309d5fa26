"""Where a face stands, and how it stands to others."""

import math
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lithoface.model3d.ground.limits import LONGEST_LINK

SHARPEST_TURN = math.cos(math.radians(60))
# A face that is stripped again lies this near to the first.
SAME_PLACE = 0.5


@dataclass(frozen=True, eq=False)
class Site:
    """A rectangle in the mine grid. Its own coordinates run right, up and into the rock from its centre."""

    centre: np.ndarray
    right: np.ndarray
    up: np.ndarray
    width: float
    height: float

    @classmethod
    def from_json(cls, value: dict[str, Any]) -> Site:
        centre, right, up = (np.array(value[name]) for name in ("centre", "right", "up"))
        return cls(centre, right, up, value["width"], value["height"])

    def to_json(self) -> dict[str, Any]:
        return {name: np.asarray(value).tolist() for name, value in asdict(self).items()}

    @cached_property
    def axes(self) -> np.ndarray:
        return np.array([self.right, self.up, np.cross(self.up, self.right)])

    @property
    def ahead(self) -> np.ndarray:
        return self.axes[2]

    def to_own(self, points: np.ndarray) -> np.ndarray:
        return (points - self.centre) @ self.axes.T

    def to_grid(self, own: np.ndarray) -> np.ndarray:
        """Of points in its plane (N x 2), or off it (N x 3)."""
        return self.centre + own @ self.axes[: own.shape[-1]]

    def distance_in_line(self, other: Site) -> float | None:
        """How far ahead the other lies along one opening, negative behind, or None where it is in another."""
        facing, step = float(self.ahead @ other.ahead), other.centre - self.centre
        if abs(facing) < SHARPEST_TURN or math.hypot(*step) > LONGEST_LINK:
            return None
        # On a steady curve the chord runs midway between the two directions.
        course = self.ahead + math.copysign(1, facing) * other.ahead
        course /= math.hypot(*course)
        along = float(step @ course)
        aside = math.hypot(*(step - along * course))
        slack = (min(self.width, self.height) + min(other.width, other.height)) / 4
        return along if aside <= slack + abs(along) / 5 else None
