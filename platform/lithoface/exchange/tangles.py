"""Limits on how shapes cross and overlap. A scribble in a small file could take hours and all the memory to repair."""

from collections.abc import Iterator

import numpy as np
import shapely

from lithoface.common.errors import TooLarge
from lithoface.common.messages import translatable

MAX_CROSSINGS = 100_000
# Fewer edges than this cannot cross so often.
FEW_EDGES = 450
# Pairs whose bounds meet: how many there may be for each edge or shape, beyond so many in all.
NEAR_EACH, NEAR_ANYWAY = 30, 4_000_000


def check_crossings(edges: np.ndarray) -> None:
    if len(edges) < FEW_EDGES:
        return
    crossings = 0
    for ones, others in near_pairs(np.asarray(shapely.linestrings(edges))):
        one, other = edges[ones], edges[others]
        if (crossings := crossings + int((_straddles(one, other) & _straddles(other, one)).sum())) > MAX_CROSSINGS:
            raise _too_tangled()


def near_pairs(shapes: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The places of each shape and each later one whose bounds meet its own, a batch at a time."""
    tree, step, near = shapely.STRtree(shapes), max(16, NEAR_ANYWAY // 4 // len(shapes)), 0
    for first in range(0, len(shapes), step):
        ones, others = tree.query(shapes[first : first + step])
        if (near := near + len(ones)) > NEAR_ANYWAY + NEAR_EACH * len(shapes):
            raise _too_tangled()
        is_later = others > ones + first
        yield ones[is_later] + first, others[is_later]


def _straddles(edges: np.ndarray, lines: np.ndarray) -> np.ndarray:
    along, ends = lines[:, 1:] - lines[:, :1], edges - lines[:, :1]
    return (along[..., 0] * ends[..., 1] - along[..., 1] * ends[..., 0]).prod(axis=1) < 0


def _too_tangled() -> TooLarge:
    text = translatable("Its shapes are too tangled: they cross or overlap more than %(limit)s times.")
    return TooLarge(text % {"limit": f"{MAX_CROSSINGS:,}"})
