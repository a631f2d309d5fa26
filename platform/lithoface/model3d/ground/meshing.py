"""Triangles that carry the values of fields at their corners, so that any field can cut them cleanly."""

import numpy as np
from scipy.ndimage import map_coordinates
from skimage.measure import marching_cubes

from lithoface.model3d.packing import Surface

WELD = 1e-4


def zero_surface(values: np.ndarray, index: int) -> np.ndarray:
    """Where one of the values on a lattice is 0: triangles x 3 corners x values, wound to face its negative side."""
    field = values[index]
    if not field.min() < -WELD < WELD < field.max():
        return np.empty((0, 3, len(values)))
    places, triangles, *_ = marching_cubes(field, 0, allow_degenerate=False)
    return read(values, places.T).T[triangles]


def read(values: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Each of the values on a lattice, at places between its knots (3 x N)."""
    return np.array([map_coordinates(each, places, order=1, mode="nearest") for each in values])


def split(triangles: np.ndarray, index: int) -> tuple[np.ndarray, np.ndarray]:
    """The parts where a value is positive, and the rest."""
    positive = triangles[..., index] > 0
    count = positive.sum(axis=1)
    is_cut = count % 3 > 0
    is_tip_positive = count[is_cut] == 1
    # Turned so that the corner which is alone on its side comes first.
    tip = (positive[is_cut] == is_tip_positive[:, None]).argmax(axis=1)
    a, b, c = (triangles[is_cut][np.arange(len(tip)), (tip + step) % 3] for step in range(3))
    ab, ac = (a + (end - a) * (a[:, [index]] / (a[:, [index]] - end[:, [index]])) for end in (b, c))
    tips, near, far = (np.stack(corners, axis=1) for corners in ((a, ab, ac), (ab, b, c), (ab, c, ac)))
    inside, outside = (
        np.concatenate([triangles[count == whole], tips[has_tip], near[~has_tip], far[~has_tip]])
        for whole, has_tip in ((3, is_tip_positive), (0, ~is_tip_positive))
    )
    return inside, outside


def split_by_all(triangles: np.ndarray, indices: range) -> tuple[np.ndarray, np.ndarray]:
    """The parts where all these values are positive, and the rest."""
    # Those that stay whole are set aside, or a field would cut triangles that are nowhere near its layer.
    is_clear = (triangles[..., indices] <= 0).all(axis=1).any(axis=1)
    inside, outside = triangles[~is_clear], [triangles[is_clear]]
    for index in indices:
        inside, rest = split(inside, index)
        outside.append(rest)
    return inside, np.concatenate(outside)


def welded(class_id: int, corners: np.ndarray, observed: np.ndarray) -> Surface:
    """From the corners of each triangle: N x 3 x 3."""
    steps, triangles = np.unique(np.round(corners.reshape(-1, 3) / WELD), axis=0, return_inverse=True)
    triangles = triangles.reshape(-1, 3)
    has_area = (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)
    return Surface(class_id, steps * WELD, triangles[has_area], observed[has_area])
