"""Covers an image with overlapping tiles, and blends what is said about each so that no seam shows."""

import math
from collections.abc import Callable
from itertools import product

import numpy as np
import torch

OVERLAP = 0.25
TILES_AT_ONCE = 8


def blend_tiles(image: torch.Tensor, side: int, apply: Callable[[torch.Tensor], torch.Tensor]) -> torch.Tensor:
    """Maps a C x H x W image to K x H x W, given an `apply` that does the same to a batch of tiles."""
    height, width = image.shape[1:]
    windows = list(product(_spans(height, side), _spans(width, side)))
    # A tile knows least at its edges, so that is where it counts least.
    taper = torch.outer(_taper(min(side, height)), _taper(min(side, width))).to(image.device)
    total, weight = None, image.new_zeros(height, width)
    for start in range(0, len(windows), TILES_AT_ONCE):
        group = windows[start : start + TILES_AT_ONCE]
        tiles = torch.stack([image[:, rows, columns] for rows, columns in group])
        results = apply(tiles.contiguous(memory_format=torch.channels_last))
        if total is None:
            total = results.new_zeros(results.shape[1], height, width)
        for (rows, columns), result in zip(group, results, strict=True):
            total[:, rows, columns] += result * taper
            weight[rows, columns] += taper
    assert total is not None
    return total.div_(weight)


def _spans(length: int, side: int) -> list[slice]:
    spare = max(0, length - side)
    starts = np.linspace(0, spare, math.ceil(spare / (side * (1 - OVERLAP))) + 1).round().astype(int)
    return [slice(start, start + side) for start in starts.tolist()]


def _taper(length: int) -> torch.Tensor:
    return torch.hann_window(length + 2, periodic=False)[1:-1]
