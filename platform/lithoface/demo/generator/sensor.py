"""From radiance to a photo: exposure, flare, a soft lens, a tone curve and noise."""

import cv2
import numpy as np

from .arrays import Bytes, Floats
from .camera import Size
from .noise import blur


def auto_expose(radiance: Floats, rng: np.random.Generator) -> None:
    """Scale in place, as a camera that meters for the lit part of the photo would, and not always well."""
    metered = float(np.percentile(radiance[::8, ::8, 1], 85))
    radiance *= rng.uniform(0.24, 0.42) / metered


def develop(radiance: Floats, size: Size, rng: np.random.Generator) -> Bytes:
    width = radiance.shape[1]
    # Dust in the air and on the lens spreads a little of all light widely.
    radiance = cv2.addWeighted(
        blur(radiance, rng.uniform(0.45, 0.7) * width / 1024), 1, blur(radiance, width / 40), rng.uniform(0.04, 0.1), 0
    )
    toned = cv2.sqrt(1 - cv2.exp(-np.maximum(radiance, 0)))
    image = cv2.resize(cv2.convertScaleAbs(toned, alpha=275, beta=-8), size, interpolation=cv2.INTER_CUBIC)
    strength = int(rng.integers(3, 7))
    grain = rng.integers(-strength, strength + 1, image.shape, dtype=np.int8)
    return np.asarray(cv2.add(image, grain, dtype=cv2.CV_8U), np.uint8)
