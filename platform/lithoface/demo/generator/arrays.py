"""Names for the arrays that the generator passes around."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# float32 for images and local coordinates, float64 in the mine grid. OpenCV's stubs tell no dtypes apart.
Floats = NDArray[Any]
Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Colour = tuple[float, float, float]


def ramp(values: Floats, start: float, end: float) -> Floats:
    """0 at `start`, 1 at `end`, linear between them and level beyond."""
    return np.clip((values - float(start)) * float(1 / (end - start)), 0, 1)


def blend(image: Floats, colour: Colour | Floats, opacity: Floats) -> None:
    """Lay a colour over an RGB image, in place."""
    image += (np.asarray(colour, np.float32) - image) * opacity[..., None]
