"""Pascal VOC: one XML file of boxes for each photo. Its masks are those of `masks`."""

from xml.etree.ElementTree import Element

from lithoface.exchange.entries import Entry, Found, Shape
from lithoface.exchange.formats.outlines import corners_of, number, numbers, stated_size
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import Source

NAME = "Pascal VOC"


def recognises(file: LabelFile, source: Source) -> bool:
    return file.xml.tag == "annotation"


def read(file: LabelFile, source: Source, found: Found) -> list[Entry]:
    shapes = []
    for element in file.xml.iterfind("object"):
        if shape := _shape(element):
            shapes.append(shape)
        else:
            found.pass_over(file.path, "object", element.findtext("name", ""))
    size = stated_size(*(number(file.xml.findtext(f"size/{side}", "").strip() or "0") for side in ("width", "height")))
    # VOC pairs files by name, and the name inside is often that of before a renaming.
    named = file.xml.findtext("filename", "").strip() or file.path.stem
    photo = source.twin_of(file.path) or source.photo_for(file.path, named, file.path.stem)
    return [Entry(photo, size, shapes, is_stacked=False)]


def _shape(element: Element) -> Shape | None:
    name, box = element.findtext("name", ""), None
    if (bounds := element.find("bndbox")) is not None:
        box = corners_of(numbers([bounds.findtext(side) for side in ("xmin", "ymin", "xmax", "ymax")]))
    # Roboflow adds x1, y1, x2 and so on.
    flat = numbers([each.text for each in element.iterfind("polygon/*") if each.tag[0] in "xy"])
    if len(flat) >= 6 and len(flat) % 2 == 0:
        return Shape(name, (flat.reshape(-1, 2),), box=box)
    return Shape(name, box=box, is_box=True) if box else None
