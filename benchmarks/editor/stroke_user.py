"""A simulated geologist, who knows the true map and draws short straight strokes on it."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from benchmarks.editor.stroke_cases import Case

LENGTH, BREADTH = 60, 5
TRIES = 500


@dataclass(frozen=True, eq=False)
class Stroke:
    class_id: int
    ends: np.ndarray  # 2 x 2
    pixels: tuple[np.ndarray, np.ndarray]  # the rows and columns under it


def random_strokes(case: Case, rng: np.random.Generator, each: int) -> list[Stroke]:
    """Anywhere and at any angle, so long as the stroke lies in its domain."""
    return [_stroke(case, class_id, case.labels == class_id, rng) for class_id in case.class_ids for _ in range(each)]


def next_stroke(case: Case, shown: np.ndarray, rng: np.random.Generator) -> Stroke:
    """In the thick of the mistake that is largest for the size of its domain."""
    mistakes = []
    for class_id in case.class_ids:
        domain = case.labels == class_id
        parts, _ = ndimage.label(domain & (shown != class_id))
        if len(areas := np.bincount(parts.ravel())[1:]):
            mistakes.append((areas.max() / domain.sum(), class_id, parts == areas.argmax() + 1))
    _, class_id, mistake = max(mistakes, key=lambda each: each[0])
    return _stroke(case, class_id, thick_of(mistake), rng)


def thick_of(area: np.ndarray) -> np.ndarray:
    """The part that is far from its edge, where a person would aim."""
    depth = ndimage.distance_transform_cdt(np.pad(area, 1))[1:-1, 1:-1]
    return depth >= 0.7 * depth.max()


def _stroke(case: Case, class_id: int, middles: np.ndarray, rng: np.random.Generator) -> Stroke:
    """The first of many tries that lies wholly in the domain, or failing that, the one that comes closest."""
    centres = rng.choice(np.argwhere(middles), TRIES) @ [1j, 1] + (0.5 + 0.5j)
    headings = np.exp(1j * rng.uniform(0, np.pi, TRIES))
    along, across = (np.arange(side) - (side - 1) / 2 for side in (LENGTH, BREADTH))
    points = centres[:, None] + headings[:, None] * (along[:, None] + 1j * across).ravel()
    width, height = case.size
    rows, columns = points.imag.clip(0, height - 1).astype(int), points.real.clip(0, width - 1).astype(int)
    on_photo = (abs(points.real - width / 2) < width / 2) & (abs(points.imag - height / 2) < height / 2)
    best = np.argmax((on_photo & (case.labels[rows, columns] == class_id)).sum(axis=1))
    # Its round ends make up the rest of its length.
    ends = centres[best] + headings[best] * np.array([-1, 1]) * (LENGTH - BREADTH) / 2
    return Stroke(class_id, np.column_stack([ends.real, ends.imag]), (rows[best], columns[best]))
