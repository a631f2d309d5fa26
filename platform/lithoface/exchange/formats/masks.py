"""One image for each photo, whose values or colours are the classes."""

import functools
import re
from pathlib import Path

from lithoface.exchange.entries import Entry, Found
from lithoface.exchange.formats import label_maps
from lithoface.exchange.formats.mask_values import raster_of
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import Source

NAME = "masks"
MASK_FOLDERS = {"masks", "mask", "labels", "annotations", "segmentationclass"}
# These show the labels again, by object or over the photo.
OTHER_FOLDERS = {
    *("segmentationobject", "segmentationclasspng", "segmentationobjectpng"),
    *("segmentationclassvisualization", "segmentationobjectvisualization"),
}
MARKED = re.compile(r"[_-]mask$", re.IGNORECASE)


def set_apart(source: Source, found: Found) -> None:
    """Tells masks from photos, before any label file looks for its photo."""
    images = source.photos()
    suspects = {path for path in images if _folders(path, source) & MASK_FOLDERS or MARKED.search(path.stem)}
    found.used.update(path for path in images if _folders(path, source) & OTHER_FOLDERS)
    source.not_photos = suspects | found.used
    source.not_photos = found.used | {path for path in suspects if _is_mask(path, source)}


def recognises(file: LabelFile, source: Source) -> bool:
    return file.path in source.not_photos and not _folders(file.path, source) & OTHER_FOLDERS


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    labels = None
    if label_map := source.nearest(file.path, label_maps.FILE_NAMES):
        labels = source.companion(label_map, label_maps.labels_in)
        found.used.add(label_map)
        found.declare(label.name for label in labels if label.name)
    stem = MARKED.sub("", file.path.stem)
    photo = source.twin_of(file.path) or source.twin_of(file.path, stem) or source.photo_for(file.path, stem)
    mask = functools.partial(raster_of, file.path, labels)
    return [Entry(photo, mask=mask, is_unnamed=labels is None)]


def _is_mask(path: Path, source: Source) -> bool:
    """Photos too get kept in a folder named `labels`, beside their label files."""
    stems = (path.stem, MARKED.sub("", path.stem))
    has_photo = any(source.has_photo(stem) for stem in stems)
    if source.nearest(path, label_maps.FILE_NAMES):
        return has_photo or path.suffix.lower() == ".png"
    return has_photo and path.suffix.lower() in (".png", ".tif", ".tiff")


def _folders(path: Path, source: Source) -> set[str]:
    """The folders between a file and its label map, or else the root."""
    label_map = source.nearest(path, label_maps.FILE_NAMES)
    return {part.casefold() for part in path.parent.relative_to(label_map.parent if label_map else source.root).parts}
