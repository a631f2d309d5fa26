"""Turns a raster of class ids into a partition with few vertices."""

import numpy as np
import shapely

from lithoface.geometry.document import Region, Size, snapped
from lithoface.geometry.rasterising import resample
from lithoface.geometry.repair import partition
from lithoface.geometry.specks import without_specks
from lithoface.geometry.validation import first_clash

LONGEST_SIDE = 2048
# As shares of the raster's area and of its side, so that the result does not depend on the resolution.
SPECK_SHARE = 1 / 4000
TOLERANCE_SHARE = 1 / 250


def trace(labels: np.ndarray, photo_size: Size) -> list[Region]:
    """Regions that a person can edit: specks go to their neighbours, and contacts lose their pixel steps."""
    height, width = labels.shape
    shrink = min(1, LONGEST_SIDE / max(width, height), photo_size[0] / width, photo_size[1] / height)
    labels = resample(labels, (max(1, round(width * shrink)), max(1, round(height * shrink))))
    labels = without_specks(labels, labels.size * SPECK_SHARE)
    return vectorise(labels, photo_size, tolerance=np.sqrt(np.prod(photo_size)) * TOLERANCE_SHARE)


def vectorise(labels: np.ndarray, photo_size: Size, tolerance: float = 0) -> list[Region]:
    """With no tolerance the regions hold exactly the raster's pixels. A contact is simplified once, for both sides."""
    height, width = labels.shape
    # Snapping the pixel edges first leaves simplification only to drop vertices, which keeps them on the grid.
    xs = snapped(np.linspace(0, photo_size[0], width + 1))
    ys = snapped(np.linspace(0, photo_size[1], height + 1))
    lines = np.concatenate([_runs(labels, xs, ys), _runs(labels.T, ys, xs)[..., ::-1]])
    cells = shapely.get_parts(shapely.polygonize(np.asarray(shapely.linestrings(lines))))
    x, y = shapely.get_coordinates(shapely.point_on_surface(cells)).T
    class_ids = labels[np.searchsorted(ys, y) - 1, np.searchsorted(xs, x) - 1].tolist()
    if tolerance:
        # Unlabelled cells take part, so that a contact cannot be moved across one.
        cells = np.asarray(shapely.coverage_simplify(cells, tolerance, simplify_boundary=False))
    shapes = [(class_id, cell) for class_id, cell in zip(class_ids, cells, strict=True) if class_id]
    if not shapely.is_valid(cells).all() or first_clash(cells):
        # GEOS can move a contact clean across a small island. Smaller shapes go last, so the island is kept.
        return partition(sorted(shapes, key=lambda shape: -shape[1].area), photo_size)
    return [Region.of(f"r{number}", class_id, cell) for number, (class_id, cell) in enumerate(shapes, 1)]


def _runs(labels: np.ndarray, xs: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """The horizontal stretches of pixel edge that part one pair of ids. Each ends where another line meets it."""
    framed = np.pad(labels.astype(np.int16, order="C"), 1, constant_values=-1)
    edges = np.flatnonzero(framed[:-1] != framed[1:])
    above, below = framed[:-1].ravel()[edges], framed[1:].ravel()[edges]
    breaks = (np.diff(edges) > 1) | (np.diff(above) != 0) | (np.diff(below) != 0)
    rows, starts = np.divmod(edges[np.r_[True, breaks]], framed.shape[1])
    ends = edges[np.r_[breaks, True]] % framed.shape[1]
    return np.stack([xs[starts - 1], ys[rows], xs[ends], ys[rows]], axis=1).reshape(-1, 2, 2)
