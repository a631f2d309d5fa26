"""The formats that are read. Each is a module that keeps the `Reader` contract."""

from typing import Protocol

from lithoface.exchange.entries import Entry, Found
from lithoface.exchange.formats import coco, cvat, label_studio, labelme, masks, voc, yolo
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import Source


class Reader(Protocol):
    NAME: str

    def recognises(self, file: LabelFile, source: Source) -> bool: ...

    def read(self, file: LabelFile, source: Source, found: Found) -> list[Entry]:
        """One for each photo of the file. A fault of one photo goes to `found`, and one of the file is raised."""


# Where two formats label one photo, the earlier is used. Those that people draw in come before those made from them.
READERS: tuple[Reader, ...] = (labelme, cvat, label_studio, coco, masks, voc, yolo)
