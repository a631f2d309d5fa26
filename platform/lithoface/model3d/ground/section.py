"""A face's map as the interpolation reads it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from lithoface.geometry.document import Region
from lithoface.geometry.placement import Frame
from lithoface.geometry.rasterising import rasterise
from lithoface.model3d.ground.limits import MARGIN
from lithoface.model3d.ground.site import Site

FINEST_CELL = 0.02
MOST_CELLS = 400
FEWEST_SAMPLES, MOST_SAMPLES = 8, 250
# In square metres. A map with less says nothing of the ground around it.
LEAST_MAPPED = 0.05
NARROWEST = 0.2


@dataclass(frozen=True, eq=False)
class Section:
    """`labels` covers the site, with rows running up and columns right. 0 is unknown."""

    site: Site
    labels: np.ndarray
    in_outline: np.ndarray

    @classmethod
    def of(
        cls, site: Site, frame: Frame, outline: shapely.Geometry, domains: Mapping[int, shapely.Geometry]
    ) -> Section:
        """From shapes in the frame's metres."""
        rows, columns = raster_shape(site)
        size = np.array([site.width, site.height])
        corner = frame.grid_to_face(site.centre) - size / 2

        def painted(shapes: Mapping[int, shapely.Geometry]) -> np.ndarray:
            regions = [
                Region.of("", class_id, part)
                for class_id, shape in shapes.items()
                for part in shapely.get_parts(
                    shapely.transform(shape, lambda xy: (xy - corner) / size * (columns, rows))
                )
            ]
            return rasterise(regions, (columns, rows))

        return cls(site, painted(domains), painted({1: outline}) > 0)

    @cached_property
    def cell(self) -> np.ndarray:
        """Its height and its width."""
        return np.array([self.site.height, self.site.width]) / self.labels.shape

    def centres(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Of these cells, in the site's own coordinates."""
        from_corner = np.stack([columns + 0.5, rows + 0.5], axis=-1)
        return (from_corner - np.array(self.labels.shape[::-1]) / 2) * self.cell[::-1]

    def points(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Of these cells, in the mine grid."""
        return self.site.to_grid(self.centres(rows, columns))

    def cells_in(self, spacing: float) -> int:
        """A larger face is sampled less finely, so that it costs no more."""
        return max(1, round(spacing * self.coarseness / self.cell.max()))

    def lattice(self, spacing: float) -> tuple[np.ndarray, np.ndarray]:
        """The rows and columns of evenly spaced cells that are mapped, closer where that would leave only a few."""
        step = self.cells_in(spacing)
        while step > 1 and np.count_nonzero(self.labels[step // 2 :: step, step // 2 :: step]) < FEWEST_SAMPLES:
            step //= 2
        rows, columns = np.nonzero(self.labels[step // 2 :: step, step // 2 :: step])
        return rows * step + step // 2, columns * step + step // 2

    def thinned(self, marked: np.ndarray, spacing: float) -> np.ndarray:
        """Some of the marked cells, evenly spread, and further apart where a map is very intricate: N x 2."""
        cells, step = np.argwhere(marked), self.cells_in(spacing)
        while len(some := np.unique(cells // step, axis=0, return_index=True)[1]) > MOST_SAMPLES:
            step *= 2
        return cells[some]

    @property
    def coarseness(self) -> float:
        """1 for a face of up to 8 m, and in proportion to the size of a larger one."""
        return max(1, float(self.cell.max()) / FINEST_CELL)


def raster_shape(site: Site) -> tuple[int, int]:
    cell = max(FINEST_CELL, max(site.width, site.height) / MOST_CELLS)
    return max(2, math.ceil(site.height / cell)), max(2, math.ceil(site.width / cell))


def site_round(frame: Frame, outline: shapely.Geometry, mapped: Collection[shapely.Geometry]) -> Site | None:
    """The part of the outline's bounds that lies near what is mapped."""
    if shapely.area(list(mapped)).sum() < LEAST_MAPPED:
        return None
    bounds, most = shapely.total_bounds(list(mapped)), shapely.bounds(outline)
    low, high = np.maximum(bounds[:2] - MARGIN, most[:2]), np.minimum(bounds[2:] + MARGIN, most[2:])
    width, height = (high - low).clip(NARROWEST).tolist()
    return Site(frame.face_to_grid((low + high) / 2), np.array(frame.right), np.array(frame.up), width, height)
