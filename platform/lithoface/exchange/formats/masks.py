"""One PNG mask for each photo, with the classes in `labelmap.txt`, as CVAT writes them."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.exchange.entries import Entry, Found
from lithoface.exchange.source import Source, closest
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.geometry.rasterising import values_in
from lithoface.photos.decoding import opened

LABEL_MAP = "labelmap.txt"
MASK_FOLDERS = {"masks", "mask", "labels", "annotations", "segmentationclass"}
NOT_PHOTOS = MASK_FOLDERS | {"segmentationobject"}
UNLABELLED_NAMES = {"background", "_background_", "unlabelled", "unlabeled", "void"}
# Pascal VOC's value for the uncertain rim of an object.
VOID = 255
FIELDS = re.compile(r":\s*[\d:]")
CVAT_LINE = re.compile(r"(?P<name>(?:(?!:\s*\d+\s*,).)+?):\s*(?P<colour>\d+\s*,\s*\d+\s*,\s*\d+)?\s*(?::[^:]*){0,2}")
# Not after a number, which may or may not be the class's value.
NAME_ALONE = re.compile(r"(?!\d+\s*[:=,;\s])(?P<name>.+)")


@dataclass(frozen=True)
class Label:
    name: str
    colour: tuple[int, ...] | None


def read(label_map: Path, source: Source, found: Found) -> None:
    images = [path for path in source.photos() if path.is_relative_to(label_map.parent)]
    masks = [path for path in images if _folders(path, label_map) & MASK_FOLDERS]
    found.masks.update(path for path in images if _folders(path, label_map) & NOT_PHOTOS)
    if not masks:
        raise Refusal("There is no folder named masks or SegmentationClass beside it.")
    labels = _labels(label_map)
    for mask in masks:
        photos = [path for path in source.photos_with_stem(mask.stem) if not _folders(path, label_map) & NOT_PHOTOS]
        try:
            photo = closest(photos, mask, (), "Its photo")
        except Refusal as error:
            found.problems.append(f"{mask.name}: {error}")
            continue
        found.entries.append(Entry(photo, mask=functools.partial(_raster, mask, labels)))


def _folders(path: Path, label_map: Path) -> set[str]:
    """The folders between the label map and a file."""
    return {part.casefold() for part in path.parent.parts[len(label_map.parent.parts) :]}


def _labels(label_map: Path) -> list[Label]:
    """A class's value in an indexed mask is its place in this list."""
    try:
        lines = [line.strip() for line in label_map.read_text("utf-8-sig").splitlines()]
    except UnicodeDecodeError as error:
        raise Refusal("It is not UTF-8 text. Save it again as UTF-8.") from error
    lines = [line for line in lines if line and not line.startswith("#")]
    # Either every line has CVAT's fields or none has. One that stands out, such as a title, would shift the values.
    pattern = CVAT_LINE if any(FIELDS.search(line) for line in lines) else NAME_ALONE
    labels = []
    for line in lines:
        if not (match := pattern.fullmatch(line)):
            raise Refusal(
                f'Its line "{line}" should read like "Dacite:200,80,0::", with one line for each value from 0.'
            )
        colour = match.groupdict().get("colour")
        labels.append(Label(match["name"].strip(), tuple(map(int, colour.split(","))) if colour else None))
    if not 0 < len(labels) <= MAX_CLASS_ID:
        raise Refusal(f"It must list from 1 to {MAX_CLASS_ID} classes, one a line.")
    return labels


def _raster(path: Path, labels: list[Label]) -> tuple[np.ndarray, dict[int, str]]:
    with path.open("rb") as file, opened(file) as image:
        if image.format == "JPEG":
            raise Refusal(f"Its mask {path.name} is a JPEG, which blurs class values. Save masks as PNG.")
        if image.mode in ("RGB", "RGBA"):
            values = _by_colour(np.asarray(image.convert("RGB")), labels)
        else:
            values = np.asarray(image).astype(np.int32)
            if image.mode == "P":
                values = _by_palette(values, image.getpalette() or [], labels)
    if values.ndim != 2 or values.min() < 0:
        raise Refusal(f"Its mask {path.name} is neither indexed, grey nor RGB.")
    present = values_in(values)
    if unknown := [
        value for value in present if value >= len(labels) and (value != VOID or _is_black_and_white(present))
    ]:
        raise Refusal(
            f"Its mask holds the value {unknown[0]}, but {LABEL_MAP} lists only {len(labels)} classes, from 0."
        )
    # Shifted by one, since the first class need not be the background.
    names = {
        index + 1: label.name for index, label in enumerate(labels) if name_key(label.name) not in UNLABELLED_NAMES
    }
    return (values + 1).astype(np.uint8), names


def _is_black_and_white(present: list[int]) -> bool:
    """There 255 is the thing labelled, not a rim to be ignored."""
    return present == [0, VOID]


def _by_palette(values: np.ndarray, palette: list[int], labels: list[Label]) -> np.ndarray:
    """Image editors and PNG optimisers reorder a palette, so where its colours are the label map's, they decide."""
    places = {label.colour: index for index, label in enumerate(labels)}
    used = {value: tuple(palette[3 * value : 3 * value + 3]) for value in values_in(values)}
    if len(places) < len(labels) or len(set(used.values())) < len(used) or not set(used.values()) <= places.keys():
        return values
    lookup = np.zeros(256, np.int32)
    lookup[list(used)] = [places[colour] for colour in used.values()]
    return lookup[values]


def _by_colour(pixels: np.ndarray, labels: list[Label]) -> np.ndarray:
    values = np.full(pixels.shape[:2], -1, np.int32)
    for index, label in enumerate(labels):
        if label.colour and (matches := (pixels == label.colour).all(axis=2)).any():
            if (values[matches] >= 0).any():
                raise Refusal(f"{LABEL_MAP} gives the colour {label.colour} to two classes.")
            values[matches] = index
    if (values < 0).any():
        raise Refusal(f"Its mask holds the colour {tuple(pixels[values < 0][0].tolist())}, which {LABEL_MAP} lacks.")
    return values
