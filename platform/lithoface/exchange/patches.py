"""The pixels of one shape, kept within its bounds, so that a small shape on a large photo costs little."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lithoface.geometry.document import Corners, Region, Size
from lithoface.geometry.rasterising import rasterise, values_in


@dataclass(frozen=True)
class Patch:
    left: int
    top: int
    # Booleans, by row and column.
    pixels: np.ndarray

    @property
    def box(self) -> Corners:
        height, width = self.pixels.shape
        return self.left, self.top, self.left + width, self.top + height

    def trimmed(self, size: Size) -> Patch | None:
        """Without its empty margins and what lies off the photo."""
        left, top = max(self.left, 0), max(self.top, 0)
        seen = self.pixels[top - self.top : max(size[1] - self.top, 0), left - self.left : max(size[0] - self.left, 0)]
        rows, columns = np.flatnonzero(seen.any(axis=1)).tolist(), np.flatnonzero(seen.any(axis=0)).tolist()
        if not rows:
            return None
        return Patch(left + columns[0], top + rows[0], seen[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])

    def paint(self, raster: np.ndarray, value: int) -> None:
        height, width = self.pixels.shape
        raster[self.top : self.top + height, self.left : self.left + width][self.pixels] = value


def patch_of(regions: Sequence[Region], size: Size) -> Patch | None:
    """None where they hold no pixel's centre."""
    if not regions:
        return None
    points = np.concatenate([region.rings[0] for region in regions])
    corner = np.floor(points.min(axis=0))
    width, height = np.ceil(points.max(axis=0) - corner).astype(int).tolist()
    moved = [Region("", 1, [(ring - corner).tolist() for ring in region.rings]) for region in regions]
    return Patch(int(corner[0]), int(corner[1]), rasterise(moved, (width, height)) > 0).trimmed(size)


def patches_in(raster: np.ndarray) -> Iterator[tuple[int, Patch]]:
    """One for each value but 0."""
    for value in values_in(raster):
        if value and (patch := Patch(0, 0, raster == value).trimmed((raster.shape[1], raster.shape[0]))):
            yield value, patch
