"""Random fields."""

import cv2
import numpy as np

from .arrays import Floats
from .camera import Size


def tiling_noise(rng: np.random.Generator, side: int, finest: float, coarsest: float, slope: float = 1.0) -> Floats:
    """A seamless square of unit variance, with wavelengths between the two given, in texels.

    At a `slope` of 1 every octave is as strong as the next; more favours the long waves.
    """
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)).astype(np.float32)
    gain = (frequency**2 + coarsest**-2) ** (-slope / 2) * np.exp(-np.square(frequency * finest))
    gain[0, 0] = 0
    field = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((side, side), np.float32)) * gain)
    return (field / field.std()).astype(np.float32)


def smooth_noise(rng: np.random.Generator, cells: Size, size: Size) -> Floats:
    """Noise of about unit variance over a whole photo, the same at any size."""
    return cv2.resize(rng.standard_normal(cells[::-1], np.float32), size, interpolation=cv2.INTER_CUBIC)


def blur(image: Floats, sigma: float) -> Floats:
    """A Gaussian blur whose cost does not grow with its radius."""
    height, width = image.shape[:2]
    shrink = int(sigma / 2)
    if shrink < 2:
        return cv2.GaussianBlur(image, (0, 0), sigma)
    small = cv2.resize(image, (max(width // shrink, 1), max(height // shrink, 1)), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / shrink), (width, height))
