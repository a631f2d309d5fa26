"""A short description of how a photo looks, by which unlike photos are found with no model."""

import numpy as np
from PIL import Image

SIDE = 192
COLOUR_LEVELS = 4
# Differences in tone between neighbouring pixels, from smooth to rough.
ROUGHNESS_STEPS = (1, 2, 4, 8, 16, 32, 64)


def look_of(photo: Image.Image) -> bytes:
    """Roots of histograms of colour and of roughness, so that plain distance is Hellinger's."""
    small = photo.resize((SIDE, SIDE), Image.Resampling.BOX)
    levels = np.asarray(small).reshape(-1, 3).T // (256 // COLOUR_LEVELS)
    histograms = [np.bincount(np.ravel_multi_index(tuple(levels), (COLOUR_LEVELS,) * 3), minlength=COLOUR_LEVELS**3)]
    for axis in (0, 1):
        steps = np.abs(np.diff(np.asarray(small.convert("L"), np.int16), axis=axis)).ravel()
        histograms.append(np.bincount(np.digitize(steps, ROUGHNESS_STEPS), minlength=len(ROUGHNESS_STEPS) + 1))
    return np.concatenate([255 * np.sqrt(each / each.sum()) for each in histograms]).astype(np.uint8).tobytes()
