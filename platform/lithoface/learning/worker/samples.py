"""Hands photos and labels to `ml_worker`, through the one decoder and the one rasteriser."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from lithoface.geometry.document import ObjectBox, Region, Size
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.learning.labels import Labels
from lithoface.maps.masks import load_raster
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
    domains: Callable[[], np.ndarray | list[Region]] | None,
    objects: list[ObjectBox] | None,
) -> Sample:
    """`domains` gives a raster or regions. Labels that are None were never made."""

    def mask(wanted: Size) -> np.ndarray:
        assert domains
        drawn = domains()
        return resample(drawn, wanted) if isinstance(drawn, np.ndarray) else rasterise(drawn, size, wanted)

    boxes = None if objects is None else tuple(Box(each.class_id, *each.box) for each in objects)
    return Sample(key, size, image, mask if domains else None, boxes)


def stored_sample(labels: Labels) -> Sample:
    """Without the classes that have been retired, and with merged domains as one."""

    def raster() -> np.ndarray:
        return np.array([labels.taught_as.get(i, UNKNOWN) for i in range(ID_COUNT)], np.uint8)[load_raster(labels.mask)]

    photo, tally = labels.photo, labels.tally
    domains = (raster if labels.mask else labels.regions) if tally.domain_shares else None
    objects = labels.objects if tally.has_objects else None
    found = sample(str(labels.face_id), photo.size, stored_pixels(photo), domains, objects)
    return replace(found, group=str(labels.heading_id or ""), is_core=tally.is_core)


def rules_of(mine: Mine) -> Rules:
    policies = {i: cast(Policy, each.policy) for i, each in classes_of(mine, ClassKind.OBJECT).items()}
    return Rules(policies, merged_domains(mine))
