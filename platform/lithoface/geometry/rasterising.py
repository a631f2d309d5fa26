"""The one rasteriser, for training, scoring and export. A pixel belongs to the region that holds its centre."""

from collections.abc import Sequence

import numpy as np

from lithoface.geometry.document import Region, Size


def rasterise(regions: Sequence[Region], photo_size: Size, size: Size | None = None) -> np.ndarray:
    """Class ids of a partition at `size`, with 0 where nothing is drawn.

    Along a row, entering a region adds its id and leaving takes it away, so a running sum paints all regions at once.
    """
    width, height = size or photo_size
    steps = np.zeros((height, width + 1), np.uint8)
    if regions:
        starts, ends, weights = _edges(regions)
        scale = np.array([width, height]) / photo_size
        rows, columns, edge = _crossings(starts * scale, ends * scale)
        # The sums wrap at 256, and every true total fits in a byte.
        np.add.at(steps, (rows, columns.clip(0, width)), weights[edge].astype(np.uint8))
    return np.cumsum(steps[:, :width], axis=1, dtype=np.uint8)


def resample(labels: np.ndarray, size: Size) -> np.ndarray:
    """A raster of ids at another size, read at pixel centres."""
    if size == labels.shape[::-1]:
        return labels
    rows, columns = (
        ((np.arange(wanted) + 0.5) * stored / wanted).astype(np.intp)
        for wanted, stored in zip(size[::-1], labels.shape, strict=True)
    )
    return labels.take(rows, axis=0).take(columns, axis=1)


def values_in(labels: np.ndarray) -> list[int]:
    return np.flatnonzero(np.bincount(labels.ravel())).tolist()


def _edges(regions: Sequence[Region]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Every edge, pointing down so that both sides of a contact round alike, and what crossing it rightwards adds."""
    rings, ring_weights = [], []
    for region in regions:
        for position, points in enumerate(region.rings):
            ring = np.array(points)
            following = np.roll(ring, -1, axis=0)
            twice_area = np.sum(ring[:, 0] * following[:, 1] - following[:, 0] * ring[:, 1])
            is_hole = position > 0
            rings.append(np.hstack([ring, following]))
            ring_weights.append(region.class_id if (twice_area < 0) != is_hole else -region.class_id)
    edges = np.concatenate(rings)
    weights = np.repeat(ring_weights, [len(ring) for ring in rings])
    upward = edges[:, 1] > edges[:, 3]
    edges[upward] = edges[upward][:, [2, 3, 0, 1]]
    return edges[:, :2], edges[:, 2:], np.where(upward, -weights, weights)


def _crossings(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each crossing of an edge with a row of centres: the row, the first column past it, and the edge."""
    first_row = np.ceil(starts[:, 1] - 0.5).astype(np.intp)
    counts = np.ceil(ends[:, 1] - 0.5).astype(np.intp) - first_row
    edge = np.repeat(np.arange(len(starts)), counts)
    rows = first_row[edge] + np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge]
    (x0, y0), (x1, y1) = starts[edge].T, ends[edge].T
    x = x0 + (rows + 0.5 - y0) * (x1 - x0) / (y1 - y0)
    return rows, np.ceil(x - 0.5).astype(np.intp), edge
