"""Hands photos and labels to `ml_worker`, through the one decoder and the one rasteriser."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from lithoface.geometry.document import Document, Size
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.learning.labels import Labels
from lithoface.maps.masks import load_raster
from lithoface.photos.decoding import decode
from lithoface.photos.files import pixels
from lithoface.photos.models import Photo
from ml_worker.data import Box, PixelSource, Sample


def stored_pixels(photo: Photo) -> PixelSource:
    return lambda size: np.array(pixels(photo, size))


def file_pixels(path: Path) -> PixelSource:
    def read(size: Size) -> np.ndarray:
        with path.open("rb") as file:
            return np.array(decode(file, size))

    return read


def sample(
    key: str,
    size: Size,
    image: PixelSource,
    document: Document,
    raster: Callable[[], np.ndarray] | None,
    has_objects: bool,
) -> Sample:
    def mask(wanted: Size) -> np.ndarray:
        return resample(raster(), wanted) if raster else rasterise(document.regions, size, wanted)

    boxes = tuple(Box(each.class_id, *each.box) for each in document.objects) if has_objects else None
    return Sample(key, size, image, mask if raster or document.regions else None, boxes)


def stored_sample(labels: Labels) -> Sample:
    """Without the classes that have been retired."""

    def raster() -> np.ndarray:
        stored = load_raster(labels.mask)
        return np.where(np.isin(stored, list(labels.domain_ids), kind="table"), stored, 0).astype(np.uint8)

    photo = labels.face.photo
    mask = raster if labels.mask and labels.domain_ids else None
    return sample(photo.sha256, photo.size, stored_pixels(photo), labels.document, mask, labels.has_objects)
