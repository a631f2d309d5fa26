"""An indexed PNG of domain ids for each photo, and its objects as Pascal VOC boxes."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import ImageColor

from lithoface.exchange.conventions import EXACT_LABEL_MAP
from lithoface.exchange.writers.dataset import Dataset, Item, made
from lithoface.exchange.writers.elements import add_texts
from lithoface.exports.scope import Progress, Scope
from lithoface.geometry.rasterising import rasterise
from lithoface.maps.masks import coloured, load_raster, png


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    dataset = Dataset(scope, progress)
    lines = [EXACT_LABEL_MAP, "background:0,0,0::"]
    lines += ["{}:{},{},{}::".format(each.name, *ImageColor.getrgb(each.colour)) for each in dataset.domains.values()]
    (folder / "labelmap.txt").write_text("\n".join(lines) + "\n", "utf-8")
    for item in dataset:
        face = item.map
        labels = load_raster(face.mask) if face.mask else rasterise(face.document.regions, face.size)
        (made(folder / "masks" / item.part) / f"{face.stem}.png").write_bytes(png(coloured(labels, dataset.domains)))
        if face.document.objects:
            (made(folder / "objects" / item.part) / f"{face.stem}.xml").write_bytes(_boxes(item, dataset))
        dataset.add_photo(item, folder / "images" / item.part)
    return dataset.summary()


def _boxes(item: Item, dataset: Dataset) -> bytes:
    annotation = add_texts(Element("annotation"), filename=item.photo_name)
    add_texts(SubElement(annotation, "size"), width=item.map.size[0], height=item.map.size[1], depth=3)
    for each in item.map.document.objects:
        element = add_texts(SubElement(annotation, "object"), name=dataset.objects[each.class_id].name, difficult=0)
        add_texts(SubElement(element, "bndbox"), **dict(zip(("xmin", "ymin", "xmax", "ymax"), each.box, strict=True)))
    return tostring(annotation, "utf-8", xml_declaration=True)
