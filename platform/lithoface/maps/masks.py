"""Rasters of class ids and of confidence, as PNG."""

import io
from collections.abc import Mapping

import numpy as np
from django.core.files.storage import default_storage
from PIL import Image, ImageColor

from lithoface.common.files import store
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.mines.models import MapClass


def store_raster(values: np.ndarray) -> str:
    return store("rasters", png(Image.fromarray(values)), ".png")


def load_raster(name: str) -> np.ndarray:
    with default_storage.open(name) as stored:
        return np.asarray(Image.open(stored))


def coloured(labels: np.ndarray, domains: Mapping[int, MapClass]) -> Image.Image:
    """An indexed image whose values are the class ids, in the domains' colours, and clear where unlabelled."""
    palette = np.zeros((MAX_CLASS_ID + 1, 3), np.uint8)
    for class_id, domain in domains.items():
        palette[class_id] = ImageColor.getrgb(domain.colour)
    image = Image.fromarray(labels)
    image.putpalette(palette.tobytes())
    image.info["transparency"] = 0
    return image


def png(image: Image.Image) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()
