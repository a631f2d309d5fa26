"""From radiance to a photo: exposure, flare, a soft lens, a tone curve and noise."""

import cv2
import numpy as np

from .arrays import Bytes, Floats
from .camera import Size
from .noise import blur

CONTRAST = 0.45  # the strength of the S-curve that cameras apply


def auto_expose(radiance: Floats, rng: np.random.Generator) -> None:
    """Scale in place, as a camera that meters for the lit part of the photo would, and not always well."""
    metered = float(np.percentile(radiance[::8, ::8, 1], 93))
    radiance *= rng.uniform(0.3, 0.52) / metered


def develop(radiance: Floats, size: Size, rng: np.random.Generator) -> Bytes:
    width = radiance.shape[1]
    # Dust in the air and on the lens spreads a little of all light widely.
    radiance = cv2.addWeighted(
        blur(radiance, rng.uniform(0.35, 0.55) * width / 1024),
        1,
        blur(radiance, width / 40),
        rng.uniform(0.02, 0.06),
        0,
    )
    toned: Floats = cv2.sqrt(1 - cv2.exp(-np.maximum(radiance, 0)))
    toned += CONTRAST * toned * (1 - toned) * (2 * toned - 1)
    image = cv2.resize(cv2.convertScaleAbs(toned, alpha=255), size, interpolation=cv2.INTER_CUBIC)
    strength = int(rng.integers(3, 7))
    grain = np.asarray(rng.integers(-strength, strength + 1, image.shape, dtype=np.int8))
    return np.asarray(cv2.add(image, grain, dtype=cv2.CV_8U), np.uint8)
