"""The ground's domains on a face that has no part in it."""

from dataclasses import replace

import numpy as np
from scipy.interpolate import RegularGridInterpolator

from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.zone import Zone

CELLS_A_SAMPLE = 6


def paint(ground: Ground, blank: Section) -> Section:
    """Inside the outline of `blank`, and only as far to each side as the nearest face speaks for."""
    shape = blank.labels.shape
    knots = [np.linspace(0, length - 1, length // CELLS_A_SAMPLE + 2) for length in shape]
    points = blank.points(*np.meshgrid(*knots, indexing="ij")).reshape(-1, 3)
    nearest = _nearest(ground, blank)
    values = np.concatenate([ground.fields_at(points), Zone(nearest).at(nearest.site.to_own(points))])
    between = RegularGridInterpolator(knots, values.T.reshape(*map(len, knots), -1))(tuple(np.indices(shape)))
    *_, within, unknown, _ = values = np.moveaxis(between, -1, 0)
    return replace(blank, labels=ground.domains(values, is_unknown=unknown > 0) * (blank.in_outline & (within > 0)))


def paint_unchanged(ground: Ground, blank: Section) -> Section:
    """What the nearest face alone would give."""
    return paint(Ground([_nearest(ground, blank)]), blank)


def _nearest(ground: Ground, blank: Section) -> Section:
    return min(ground.sections, key=lambda each: float(np.linalg.norm(each.site.centre - blank.site.centre)))
