"""Hands photos and labels to `ml_worker`, through the one decoder and the one rasteriser."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from lithoface.geometry.document import Document, Size
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.learning.labels import Labels
from lithoface.maps.masks import load_raster
from lithoface.maps.models import PhotoKind
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of, merged_domains
from lithoface.photos.decoding import decode
from lithoface.photos.files import pixels
from lithoface.photos.models import Photo
from ml_worker.data import ID_COUNT, UNKNOWN, Box, PixelSource, Policy, Rules, Sample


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
    """Without the classes that have been retired, and with merged domains as one."""

    def raster() -> np.ndarray:
        return np.array([labels.taught_as.get(i, UNKNOWN) for i in range(ID_COUNT)], np.uint8)[load_raster(labels.mask)]

    face, mask = labels.face, raster if labels.mask and labels.domain_shares else None
    found = sample(str(face.pk), face.photo.size, stored_pixels(face.photo), labels.document, mask, labels.has_objects)
    return replace(found, group=str(face.heading_id or ""), is_core=face.kind == PhotoKind.CORE)


def rules_of(mine: Mine) -> Rules:
    policies = {i: cast(Policy, each.policy) for i, each in classes_of(mine, ClassKind.OBJECT).items()}
    return Rules(policies, merged_domains(mine))
