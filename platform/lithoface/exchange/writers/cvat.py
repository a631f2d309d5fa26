"""CVAT for images 1.1, as CVAT writes a project: one XML file, in which each image names its subset."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import msgspec

from lithoface.exchange.conventions import NOT_GEOLOGY
from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import runs_of
from lithoface.exchange.writers.dataset import Dataset, Item
from lithoface.exchange.writers.elements import add_texts
from lithoface.exports.scope import Progress, Scope
from lithoface.geometry.marks import Point


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    dataset = Dataset(scope, progress)
    with (folder / "annotations.xml").open("w", encoding="utf-8", newline="\n") as file:
        file.write('<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n<version>1.1</version>\n')
        file.write(tostring(_meta(dataset), "unicode") + "\n")
        for number, item in enumerate(dataset):
            file.write(tostring(_image(number, item, dataset), "unicode") + "\n")
            dataset.add_photo(item, folder / "images" / item.part)
        file.write("</annotations>\n")
    return dataset.summary()


def _meta(dataset: Dataset) -> Element:
    meta = Element("meta")
    labels = SubElement(add_texts(SubElement(meta, "project"), name=dataset.scope.mine.name), "labels")
    # A domain and an object class may share a name, and two of CVAT's labels may not.
    colours = {each.name: each.colour for each in (*dataset.domains.values(), *dataset.objects.values())}
    objects = {each.name for each in dataset.objects.values()}
    for name, colour in colours.items():
        label = add_texts(SubElement(labels, "label"), name=name, color=colour, type="any")
        attributes = SubElement(label, "attributes")
        if name in objects:
            checkbox = {"input_type": "checkbox", "default_value": "false", "values": "false"}
            add_texts(SubElement(attributes, "attribute"), name=NOT_GEOLOGY, mutable="False", **checkbox)
    return meta


def _image(number: int, item: Item, dataset: Dataset) -> Element:
    width, height = map(str, item.map.size)
    image = Element("image", id=str(number), name=item.photo_name, subset=item.part, width=width, height=height)

    def add(tag: str, label: str, **fields: object) -> Element:
        texts = {name: str(value) for name, value in fields.items()}
        return SubElement(image, tag, {"label": label, "source": "file", "occluded": "0", "z_order": "0", **texts})

    for class_id, area in item.areas(holes_as_pixels=True):
        name = dataset.domains[class_id].name
        if isinstance(area, Patch):
            rows, columns = area.pixels.shape
            runs = ", ".join(map(str, runs_of(area.pixels)))
            add("mask", name, rle=runs, left=area.left, top=area.top, width=columns, height=rows)
        else:
            add("polygon", name, points=_points(area.rings[0]))
    for each in item.map.document.objects:
        name = dataset.objects[each.class_id].name
        if each.outline:
            SubElement(add("polygon", name, points=_points(each.outline)), "attribute", name=NOT_GEOLOGY).text = "true"
        else:
            add("box", name, **dict(zip(("xtl", "ytl", "xbr", "ybr"), each.box, strict=True)))
    return image


def _points(ring: list[Point]) -> str:
    return msgspec.json.encode(ring)[2:-2].replace(b"],[", b";").decode()
