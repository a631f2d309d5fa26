"""How far to each side a face speaks for the ground. Each measure is positive where its name holds."""

import numpy as np
from scipy import ndimage

from lithoface.model3d.ground.limits import MARGIN
from lithoface.model3d.ground.section import Section

# An unmapped gap that is narrower, such as that behind a bolt plate, is bridged.
WIDEST_GAP = 0.5


class Zone:
    def __init__(self, section: Section) -> None:
        self._cell = section.cell
        room = int(np.ceil(MARGIN / self._cell.min())) + 2
        mapped, in_outline = np.pad(section.labels > 0, room), np.pad(section.in_outline, room)
        # To the edge of a mapped cell, not to its middle.
        from_mapped = self._distances(mapped) - self._cell.mean() / 2
        deep = in_outline & (from_mapped > WIDEST_GAP / 2)
        blank = ~mapped & (self._distances(deep) <= WIDEST_GAP / 2)
        # Beyond the outline, rock is as unknown as the nearest place inside it.
        blank = blank[tuple(ndimage.distance_transform_edt(~in_outline, return_distances=False, return_indices=True))]
        self._measures = [
            MARGIN - from_mapped,
            self._distances(~blank) - self._distances(blank),
            WIDEST_GAP / 2 - from_mapped,
        ]

    def at(self, own: np.ndarray) -> np.ndarray:
        """At points in the site's own coordinates: within the margin, unknown, and mapped."""
        cells = own[:, 1::-1] / self._cell + np.array(self._measures[0].shape) / 2 - 0.5
        return np.array([ndimage.map_coordinates(each, cells.T, order=1, mode="nearest") for each in self._measures])

    def _distances(self, to: np.ndarray) -> np.ndarray:
        return ndimage.distance_transform_edt(~to, self._cell) if to.any() else np.full(to.shape, 2 * MARGIN)
