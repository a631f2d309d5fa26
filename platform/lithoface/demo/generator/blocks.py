"""Angular blocks, from which broken rock of every scale is heaped: the blast's relief, breccia and muck."""

import math
from dataclasses import dataclass

import numpy as np

from .arrays import Floats

# Three joint sets, roughly at right angles, of which none lies square to the face.
JOINT_SETS = np.array([[0.30, 0.22, 0.93], [0.93, 0.14, -0.33], [-0.2, 0.96, -0.17]])
CHIPPED_CORNERS = 7


@dataclass(frozen=True)
class Block:
    """A convex block seen from above, in units of its radius."""

    normals: Floats
    reaches: Floats

    @classmethod
    def broken(cls, rng: np.random.Generator, disorder: float) -> Block:
        """`disorder` is how far its sides stray from the joint sets: about 0.2 in place, 1 or more once tumbled."""
        joints = JOINT_SETS + rng.normal(0, disorder, (3, 3))
        normals = np.vstack([joints, -joints, rng.normal(size=(CHIPPED_CORNERS, 3))])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        reaches = np.r_[rng.uniform(0.3, 0.75, 6), rng.uniform(0.5, 0.8, CHIPPED_CORNERS)]
        return cls(normals.astype(np.float32), reaches.astype(np.float32))

    def top(self, radius: float) -> Floats:
        """Its height in pixels over a square round its centre; minus infinity beside it."""
        half = math.ceil(radius)
        steps = np.arange(-half, half + 1, dtype=np.float32)
        x, y, z = self.normals.T[:, :, None, None]
        planes = (self.reaches[:, None, None] * radius - x * steps) / z - y / z * steps[:, None]
        upward = self.normals[:, 2] > 0
        top, bottom = planes[upward].min(axis=0), planes[~upward].max(axis=0)
        top[(top < bottom) | (steps**2 + steps[:, None] ** 2 > (radius + 0.5) ** 2)] = -np.inf
        return top


def heap(
    rng: np.random.Generator, side: int, radii: Floats, disorder: float, scatter: float
) -> tuple[Floats, np.ndarray]:
    """A seamless square of blocks: its height in texels, and which block is on top (0 for none, else from 1)."""
    margin = math.ceil(radii.max())
    padded = side + 2 * margin
    height = np.full((padded, padded), -np.inf, np.float32)
    owner = np.zeros((padded, padded), np.int32)
    # Cutting a block costs more than placing one, so each is used in several places.
    for first in range(0, len(radii), 4):
        radius = float(radii[first])
        top = Block.broken(rng, disorder).top(radius)
        for number in range(first, min(first + 4, len(radii))):
            row, column = rng.integers(0, side, 2) + margin - len(top) // 2
            window = np.s_[row : row + len(top), column : column + len(top)]
            raised = top + (rng.normal(0, scatter) - 0.5) * radius
            _keep_higher(height[window], owner[window], raised, number + 1)
    for heights, owners in ((height, owner), (height.T, owner.T)):
        _keep_higher(heights[: 2 * margin], owners[: 2 * margin], heights[side:], owners[side:])
    height, owner = height[:side, :side], owner[:side, :side]
    return np.maximum(height, np.percentile(height[owner > 0], 1)), owner


def _keep_higher(height: Floats, owner: np.ndarray, new_height: Floats, new_owner: int | np.ndarray) -> None:
    np.copyto(owner, new_owner, where=new_height > height)
    np.maximum(height, new_height, out=height)
