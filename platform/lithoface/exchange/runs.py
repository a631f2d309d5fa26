"""Run lengths, which begin with a run of empty pixels. COCO's go down the whole photo, and CVAT's across a box."""

import numpy as np
from pycocotools import mask as coco_masks

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.patches import Patch
from lithoface.geometry.document import Size

DAMAGED = translatable("A run-length mask is damaged.")
# Of a number in COCO's compressed text. Seven hold more than the largest photo's pixels.
MOST_CHARACTERS = 7


def runs_of(pixels: np.ndarray) -> list[int]:
    flat = pixels.ravel()
    changes = np.flatnonzero(np.diff(flat, prepend=False))
    return np.diff(changes, prepend=0, append=flat.size).tolist()


def pixels_of(runs: np.ndarray) -> np.ndarray:
    return np.repeat(np.arange(len(runs)) % 2 == 1, runs)


def check_runs(runs: np.ndarray, size: Size) -> None:
    area = size[0] * size[1]
    if ((runs < 0) | (runs > area)).any() or runs.sum() != area:
        text = translatable("A run-length mask is damaged: it does not cover its %(size)s pixels.")
        raise Refusal(text % {"size": "{} x {}".format(*size)})


def coco_text(patch: Patch, size: Size) -> str:
    width, height = size
    columns = np.zeros((patch.pixels.shape[1], height), bool)
    columns[:, patch.top : patch.top + len(patch.pixels)] = patch.pixels.T
    runs = runs_of(columns)
    runs[0] += patch.left * height
    if rest := width * height - sum(runs):
        runs[-1:] = [runs[-1] + rest] if len(runs) % 2 else [runs[-1], rest]
    return coco_masks.frPyObjects({"size": [height, width], "counts": runs}, height, width)["counts"].decode()


def coco_runs(text: str) -> np.ndarray:
    """pycocotools gives no runs, only every pixel of the photo, and it takes damaged text for sound."""
    codes = np.frombuffer(text.encode(errors="replace"), np.uint8).astype(np.int64) - ord("0")
    # Five bits to a character, lowest first. A sixth says that the number goes on.
    ends = np.flatnonzero(codes & 0x20 == 0)
    lengths = np.diff(ends, prepend=-1)
    if not len(ends) or lengths.sum() < len(codes) or lengths.max() > MOST_CHARACTERS or (codes >> 6).any():
        raise Refusal(DAMAGED)
    starts = ends - lengths + 1
    runs = np.add.reduceat((codes & 0x1F) << 5 * (np.arange(len(codes)) - np.repeat(starts, lengths)), starts)
    runs -= (codes[ends] >> 4) << 5 * lengths
    # From the fourth on, each is told as its difference from the last of its kind.
    for first in (1, 2):
        runs[first::2] = np.cumsum(runs[first::2])
    return runs


def coco_patch(runs: np.ndarray, height: int) -> Patch:
    """Only the columns from the first that has a pixel to the last."""
    runs = runs[: len(runs) // 2 * 2].copy()
    left = int(runs[:1].sum()) // height
    runs[:1] -= left * height
    return Patch(left, 0, pixels_of(np.append(runs, -runs.sum() % height)).reshape(-1, height).T)
