"""CVAT for images 1.1: one XML file for many photos."""

from xml.etree.ElementTree import Element

import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.archives import MAX_FILES, too_many
from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.entries import Entry, Found, Pixels, Shape
from lithoface.exchange.formats.outlines import corners_of, ellipse, number, numbers, rectangle, stated_size, turned
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import DAMAGED, check_runs, pixels_of
from lithoface.exchange.source import Source
from lithoface.geometry.document import Size

NAME = "CVAT"


def recognises(file: LabelFile, source: Source) -> bool:
    return file.xml.tag == "annotations"


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    if file.xml.find("track") is not None:
        raise Refusal(translatable('It holds tracks of a video. Export it again as "CVAT for images".'))
    if len(images := file.xml.findall("image")) > MAX_FILES:
        raise too_many(file.path.name)
    found.declare(label.findtext("name", "") for label in file.xml.iterfind("meta/*/labels/label"))
    entries = []
    for image in images:
        shapes = []
        for element in sorted(image, key=lambda element: number(element.get("z_order", "0"))):
            if shape := _shape(element):
                shapes.append(shape)
            else:
                found.pass_over(file.path, element.tag, element.get("label", ""))
        size = stated_size(number(image.get("width", "0")), number(image.get("height", "0")))
        # A project's photos lie in a folder for each subset, and two subsets may use one name.
        name = "/".join(filter(None, (image.get("subset"), image.get("name"))))
        try:
            entries.append(Entry(source.photo_for(file.path, name), size, shapes))
        except Refusal as error:
            found.fail(file.path, error)
    return entries


def _shape(element: Element) -> Shape | None:
    def fields(*names: str) -> np.ndarray:
        return numbers([element.get(name) for name in names])

    name, rotation = element.get("label", ""), number(element.get("rotation", "0"))
    match element.tag:
        case "polygon":
            flat = numbers(element.get("points", "").replace(";", ",").split(","))
            if len(flat) % 2 or len(flat) != 2 * (element.get("points", "").count(";") + 1):
                raise Refusal(translatable('The points of "%(name)s" should read like 1.5,2;3,4.') % {"name": name})
            is_box = element.findtext(f"attribute[@name='{NOT_GEOLOGY}']") == "true"
            return Shape(name, (flat.reshape(-1, 2),), is_box=is_box) if len(flat) >= 6 else None
        case "box" if rotation:
            ring = rectangle(corners_of(fields("xtl", "ytl", "xbr", "ybr")))
            return Shape(name, (turned(ring, rotation, ring.mean(axis=0)),), is_box=True)
        case "box":
            return Shape(name, box=corners_of(fields("xtl", "ytl", "xbr", "ybr")), is_box=True)
        case "ellipse":
            centre = fields("cx", "cy")
            return Shape(name, (turned(ellipse(centre, fields("rx", "ry")), rotation, centre),))
        case "mask":
            return Shape(name, pixels=_decoded(element.get("rle", ""), fields("left", "top", "width", "height")))
    return None


def _decoded(text: str, bounds: np.ndarray) -> Pixels:
    def pixels(size: Size) -> Patch:
        left, top, width, height = bounds.astype(int).tolist()
        # CVAT's brush can reach a pixel past the photo.
        if not (0 < width <= size[0] + 1 and 0 < height <= size[1] + 1):
            raise Refusal(translatable("One of its masks is larger than the photo."))
        try:
            runs = np.array(text.split(","), np.int64)
        except (ValueError, OverflowError) as error:
            raise Refusal(DAMAGED) from error
        check_runs(runs, (width, height))
        return Patch(left, top, pixels_of(runs).reshape(height, width))

    return pixels
