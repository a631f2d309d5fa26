"""Gives the specks of a raster to their neighbours. It works on runs of pixels, so a tidy map takes little time."""

import numpy as np
from scipy.sparse import coo_array, csgraph

# A piece this many times longer than a square speck is a thin vein, however small its area.
VEIN_LENGTH = 4


def without_specks(labels: np.ndarray, smallest_area: float) -> np.ndarray:
    width = labels.shape[1]
    begins = np.ones(labels.shape, bool)
    begins[:, 1:] = labels[:, 1:] != labels[:, :-1]
    starts = np.flatnonzero(begins)
    ids, lengths = labels.ravel()[starts], np.diff(starts, append=labels.size)
    one, other, shared = _touching(starts, width, labels.size)

    is_inside = ids[one] == ids[other]
    joins = coo_array((shared[is_inside], (one[is_inside], other[is_inside])), (len(starts),) * 2)
    count, piece = csgraph.connected_components(joins, directed=False)
    rows, columns = np.divmod(starts, width)
    span = np.hypot(_extent(piece, columns, columns + lengths), _extent(piece, rows, rows + 1))
    stays = (np.bincount(piece, lengths) >= smallest_area) | (span >= VEIN_LENGTH * np.sqrt(smallest_area))
    if stays.all() or not stays.any():
        return labels

    # The longer the border between two pieces, the shorter the step from one to the other.
    borders = coo_array((shared[~is_inside], (piece[one[~is_inside]], piece[other[~is_inside]])), (count, count))
    steps = (borders + borders.T).tocsr()
    steps.data = 1 / steps.data
    *_, heirs = csgraph.dijkstra(steps, indices=np.flatnonzero(stays), min_only=True, return_predecessors=True)
    id_of_piece = np.zeros(count, labels.dtype)
    id_of_piece[piece] = ids
    return np.repeat(id_of_piece[heirs][piece], lengths).reshape(labels.shape)


def _touching(starts: np.ndarray, width: int, size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each pair of runs that touch, and the length of their border."""
    breaks = np.union1d(starts[starts < size - width], starts[starts >= width] - width)
    above, below = (np.searchsorted(starts, breaks + shift, "right") - 1 for shift in (0, width))
    right = np.flatnonzero(starts % width)
    shared = np.concatenate([np.diff(breaks, append=size - width), np.ones(len(right))])
    return np.concatenate([above, right - 1]), np.concatenate([below, right]), shared


def _extent(piece: np.ndarray, lows: np.ndarray, highs: np.ndarray) -> np.ndarray:
    low, high = np.full(piece.max() + 1, highs.max()), np.zeros(piece.max() + 1, highs.dtype)
    np.minimum.at(low, piece, lows)
    np.maximum.at(high, piece, highs)
    return high - low
