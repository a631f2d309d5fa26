"""The formats by name. A writer is named, not imported, so that the web server loads none of their libraries."""

from dataclasses import dataclass

from django.utils.module_loading import import_string

from lithoface.exports.contract import Writer


@dataclass(frozen=True)
class Format:
    writer_path: str
    # In the mine's grid, so that it holds placed faces only. The others are in the pixels of each photo.
    is_spatial: bool = False

    def writer(self) -> Writer:
        return import_string(self.writer_path)


FORMATS = {
    **{
        name: Format(f"lithoface.exports.formats.{name}.write", is_spatial=True)
        for name in ("csv", "dxf", "obj", "omf", "surpac")
    },
    "pdf": Format("lithoface.exports.formats.pdf.write"),
    **{
        name: Format(f"lithoface.exchange.writers.{name}.write")
        for name in ("coco", "yolo", "labelme", "cvat", "masks")
    },
}
