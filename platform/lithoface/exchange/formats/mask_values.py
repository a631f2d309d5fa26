"""Reads a mask's pixels as classes."""

from pathlib import Path

import numpy as np
from PIL import Image

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.formats.label_maps import Label
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.photos.decoding import opened

# Pascal VOC's value for the uncertain rim of an object.
VOID = 255
Colour = tuple[int, ...]


def raster_of(path: Path, labels: list[Label] | None) -> tuple[np.ndarray, dict[int, str]]:
    """A raster of bytes, and the name of each labelled value in it. With no `labels`, names are the values."""
    with path.open("rb") as file, opened(file) as image:
        if image.format in ("JPEG", "MPO"):
            text = translatable("Its mask %(name)s is a JPEG, which blurs class values. Save masks as PNG.")
            raise Refusal(text % {"name": path.name})
        if image.mode in ("RGB", "RGBA"):
            return _by_colour(image.convert("RGB"), labels)
        values = np.asarray(image.convert("L") if image.mode == "LA" else image)
        if values.ndim != 2 or values.dtype.kind == "f" or values.min() < 0:
            raise Refusal(translatable("Its mask %(name)s is neither indexed, grey nor RGB.") % {"name": path.name})
        if values.max() > VOID:
            raise _unlisted(values.max())
        values = values.astype(np.uint8)
        palette = image.getpalette() if image.mode == "P" else None
    present = [value for value, count in enumerate(Image.fromarray(values).histogram()) if count]
    if labels is None:
        return values, {value: f"value {value}" for value in present if value}
    names = _by_palette(present, palette or [], labels)
    return values, _by_place(present, labels) if names is None else names


def _by_place(present: list[int], labels: list[Label]) -> dict[int, str]:
    for value in present:
        # In black and white, 255 is the thing labelled, not a rim to be ignored.
        if value >= len(labels) and (value != VOID or present == [0, VOID]):
            raise _unlisted(value)
    return {value: name for value in present if value < len(labels) and (name := labels[value].name)}


def _by_palette(present: list[int], palette: list[int], labels: list[Label]) -> dict[int, str] | None:
    """Image editors and PNG optimisers reorder a palette, so where its colours are the label map's, they decide."""
    names = {label.colour: label.name for label in labels}
    used = {value: tuple(palette[3 * value : 3 * value + 3]) for value in present}
    if len(names) < len(labels) or len(set(used.values())) < len(used) or not set(used.values()) <= names.keys():
        return None
    return {value: name for value, colour in used.items() if (name := names[colour])}


def _by_colour(image: Image.Image, labels: list[Label] | None) -> tuple[np.ndarray, dict[int, str]]:
    if not (counted := image.getcolors(MAX_CLASS_ID + 1)):
        raise Refusal(translatable("Its mask has more than %(limit)s colours.") % {"limit": MAX_CLASS_ID + 1})
    colours: list[Colour] = sorted(colour for _, colour in counted)  # type: ignore[misc]
    if labels and not any(label.colour for label in labels) and all(len(set(colour)) == 1 for colour in colours):
        # Grey that was saved as RGB.
        return np.asarray(image.getchannel(0)), _by_place([colour[0] for colour in colours], labels)
    places = np.zeros((256, 256, 256), np.uint8)
    places[tuple(np.transpose(colours))] = np.arange(len(colours))
    names = {place: name for place, colour in enumerate(colours) if (name := _name_of(colour, labels))}
    return places[tuple(np.asarray(band) for band in image.split())], names


def _name_of(colour: Colour, labels: list[Label] | None) -> str | None:
    if labels is None:
        return "colour #{:02x}{:02x}{:02x}".format(*colour) if any(colour) else None
    names = [label.name for label in labels if label.colour == colour]
    if len(names) > 1:
        raise Refusal(translatable("The label map gives the colour %(colour)s to two classes.") % {"colour": colour})
    if not names:
        text = translatable("Its mask holds the colour %(colour)s, which the label map lacks.")
        raise Refusal(text % {"colour": colour})
    return names[0]


def _unlisted(value: int) -> Refusal:
    return Refusal(translatable("Its mask holds the value %(value)s, which the label map lacks.") % {"value": value})
