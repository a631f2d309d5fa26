"""What can be measured of rock with no pretrained weights: its shade, colour, grain and fabric, cell by cell."""

import cv2
import numpy as np

from ml_worker.data import Size

# Keeps the noise of the darkest pixels from passing for contrast.
BLACK_LEVEL = 8
GRAIN_SCALES = (0.7, 1.5, 3)


def log_colours(image: np.ndarray) -> np.ndarray:
    """Lightness and two hues. A brighter lamp adds to the first and leaves the others alone."""
    red, green, blue = cv2.split(np.log(image.astype(np.float32) + BLACK_LEVEL))
    return np.dstack([(red + green + blue) / 3, red - blue, green - (red + blue) / 2])


def plain_cues(colours: np.ndarray, cells: Size) -> dict[str, np.ndarray]:
    """Each is rows x columns x channels."""
    shade, hue = np.split(resized(colours, cells), [1], axis=2)
    slopes = [_slope(colours[..., 0], scale) for scale in GRAIN_SCALES]
    fine, medium, coarse = (np.log(blurred(resized(np.abs(slope), cells), 1.5) + 0.01) for slope in slopes)
    # Squaring doubles the angle, so that both sides of a bed or a joint agree on its direction.
    directions = [(slope / (np.abs(slope) + 1e-3)) ** 2 for slope in slopes[:2]]
    return {
        "shade": shade,
        "contrast": shade - blurred(shade, 8),
        "hue": hue,
        "broad hue": blurred(hue, 2),
        "grain": np.dstack([standardised(each) for each in (fine, fine - medium, medium - coarse)]),
        "fabric": np.dstack([blurred(resized(each.view(np.float32), cells), 2) for each in directions]),
    }


def standardised(cue: np.ndarray) -> np.ndarray:
    """Centred, with a variance of 1 over all its channels. One that hardly varies, as hue in a grey photo, fades."""
    return (cue - cue.mean(axis=(0, 1))) / np.sqrt(cue.var(axis=(0, 1)).sum() + 1e-5)


def blurred(values: np.ndarray, sigma: float) -> np.ndarray:
    return cv2.GaussianBlur(values, (0, 0), sigma, borderType=cv2.BORDER_REFLECT).reshape(values.shape)


def resized(values: np.ndarray, size: Size) -> np.ndarray:
    method = cv2.INTER_AREA if size[0] < values.shape[1] else cv2.INTER_LINEAR
    return np.atleast_3d(cv2.resize(values, size, interpolation=method))


def _slope(lightness: np.ndarray, scale: float) -> np.ndarray:
    """The gradient, as one channel of complex numbers."""
    smooth = blurred(lightness, scale)
    return np.dstack([cv2.Sobel(smooth, -1, 1, 0), cv2.Sobel(smooth, -1, 0, 1)]).view(np.complex64)
