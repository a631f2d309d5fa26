"""A domain that is not a vein, as a field of distances to its contacts that is positive inside it."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import ndimage
from scipy.interpolate import RBFInterpolator

from lithoface.model3d.ground.section import Section

SMOOTHING = 0.02
LATTICE = 0.5
CONTACT_SPACING = 0.3
# Nearer to a contact than this, the distance is known. Further off, one that the face does not show may be nearer.
SURE = 0.8
FURTHEST = 1.5
# An unsure distance is used only where the field falls short of this share of it.
LEAST_SHARE = 0.3
ROUNDS = 3
NO_CONTACT = 0.3
# Blending distances wears a lens away between faces, since they run further outside it than inside. This evens them.
OUTSIDE_A_LENS = 0.8
FLAT = 0.1

Fields = Callable[[np.ndarray], np.ndarray]


class Body:
    def __init__(self, class_id: int, sections: Sequence[Section], warp: Fields, from_vein: Fields | None) -> None:
        """`warp` takes grid points to the space of the field. A lens, on one side of a vein, has `from_vein`.

        In `sections`, rock that may have cut the domain away is unknown.
        """
        self._class_id, self._warp, self._from_vein = class_id, warp, from_vein
        found = [self._sound(each) for each in sections if each.labels.any()]
        points, distances, is_sure = (np.concatenate(each) for each in zip(*found, strict=True))
        if from_vein:
            distances[distances < 0] *= OUTSIDE_A_LENS
        places, used = warp(points), is_sure | (not is_sure.any())
        for _ in range(ROUNDS):
            self._field = _fitted(places[used], distances[used])
            falls_short = ~used & (self._field(places) / distances < LEAST_SHARE)
            if not falls_short.any():
                return
            used |= falls_short
        self._field = _fitted(places[used], distances[used])

    def fields_at(self, points: np.ndarray) -> np.ndarray:
        return self._field(self._warp(points))[None]

    def _sound(self, section: Section) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Points along its contacts and over the rest of a face, their distances, and which of those are sure."""
        inside = section.labels == self._class_id
        contact = inside & ndimage.binary_dilation((section.labels > 0) & ~inside)
        on_contact = section.thinned(contact, CONTACT_SPACING)
        rows, columns = np.unique(np.concatenate([on_contact, np.column_stack(section.lattice(LATTICE))]), axis=0).T
        points, signs = section.points(rows, columns), np.where(inside[rows, columns], 1.0, -1.0)
        if not len(on_contact):
            # Where a lens is missing, it would have begun at the vein.
            further = self._from_vein(points)[0].clip(0) * (signs < 0) if self._from_vein else 0
            return points, signs * (NO_CONTACT * section.coarseness + further), np.zeros(len(rows), bool)
        away = ndimage.distance_transform_edt(~contact, section.cell)[rows, columns]
        # The contact runs half a cell outside the cells that mark it.
        distances = signs * away.clip(max=FURTHEST * section.coarseness) + section.cell.mean() / 2
        return points, distances, away < SURE * section.coarseness


def _fitted(places: np.ndarray, values: np.ndarray) -> RBFInterpolator:
    # Places in one plane say nothing of a trend across it.
    is_flat = np.linalg.eigvalsh(np.cov(places.T, bias=True))[0] < FLAT**2
    return RBFInterpolator(places, values, kernel="linear" if is_flat else "cubic", smoothing=SMOOTHING)
