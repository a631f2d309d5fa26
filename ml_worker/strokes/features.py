"""A photo's features for the editor, as the file that docs/api.md describes."""

import math
import struct

import numpy as np

from ml_worker.data import PixelSource, Size
from ml_worker.drafting.runtime import Graph
from ml_worker.scale import COARSEST_STRIDE
from ml_worker.strokes.cues import BLACK_LEVEL, blurred, log_colours, plain_cues, resized, standardised

FORMAT_VERSION = 1
WORKING_PIXELS = 896 * 672
MOST_ENLARGEMENT = 2
CELL_SIDE = 8
PIXELS_PER_CELL = 3
LEARNT_CHANNELS = 24
CHANNELS = 32
EDGE_UNITS = 64
COLOUR_ZEROS = (math.log(BLACK_LEVEL), -0.8, -0.8)
COLOUR_UNITS = (64, 160, 160)

# How much each cue counts in telling rock apart, and in finding edges. Fitted with the editor's own settings.
WEIGHTS = {
    "shade": (0.08, 0.011),
    "contrast": (0.51, 0.026),
    "hue": (0.9, 0.23),
    "broad hue": (0.3, 0.185),
    "grain": (0.46, 0.075),
    "fabric": (0.17, 0.043),
    "learnt": (0.82, 0.12),
}


def feature_file(size: Size, image: PixelSource, encoder: Graph | None) -> bytes:
    """With no encoder, the plain cues stand alone."""
    width, height = _working_size(size)
    cells = width // CELL_SIDE, height // CELL_SIDE
    pixels = image((width, height))
    colours = log_colours(pixels)
    cues = plain_cues(colours, cells)
    if encoder:
        learnt = blurred(np.ascontiguousarray(encoder.run(pixels)[0]), 1.3)
        cues["learnt"] = resized(_principal(learnt, LEARNT_CHANNELS), cells)
    looks, sharpness = (
        np.dstack([standardised(cue) * WEIGHTS[name][use] for name, cue in cues.items()]) for use in (0, 1)
    )
    fine_colours = resized(colours, (cells[0] * PIXELS_PER_CELL, cells[1] * PIXELS_PER_CELL))
    return _packed(_principal(looks, CHANNELS), _edges(sharpness), fine_colours)


def _working_size(size: Size) -> Size:
    factor = min(MOST_ENLARGEMENT, math.sqrt(WORKING_PIXELS / math.prod(size)))
    width, height = (max(1, round(side * factor / COARSEST_STRIDE)) * COARSEST_STRIDE for side in size)
    return width, height


def _principal(values: np.ndarray, count: int) -> np.ndarray:
    """The channels turned so that they are uncorrelated, less those that vary least."""
    centred = values - values.mean(axis=(0, 1))
    rows = centred.reshape(-1, values.shape[2])
    _, axes = np.linalg.eigh(rows.T @ rows)
    return centred @ axes[:, ::-1][:, :count]


def _edges(values: np.ndarray) -> np.ndarray:
    """How far each cell is from the one to its left, and from the one above."""
    steps = (np.diff(values, axis=axis, prepend=values.take([0], axis=axis)) for axis in (1, 0))
    return np.dstack([np.linalg.norm(step, axis=2) for step in steps])


def _packed(channels: np.ndarray, edges: np.ndarray, colours: np.ndarray) -> bytes:
    def planes(values: np.ndarray, kind: type[np.integer]) -> bytes:
        limits = np.iinfo(kind)
        return values.round().clip(limits.min, limits.max).astype(kind).transpose(2, 0, 1).tobytes()

    rows, columns, count = channels.shape
    units = np.abs(channels).max(axis=(0, 1)) / 127 + 1e-9
    return b"".join(
        [
            struct.pack(f"<5H{count}f", FORMAT_VERSION, columns, rows, count, PIXELS_PER_CELL, *units),
            planes(channels / units, np.int8),
            planes(edges * EDGE_UNITS, np.uint8),
            planes((colours - COLOUR_ZEROS) * COLOUR_UNITS, np.uint8),
        ]
    )
