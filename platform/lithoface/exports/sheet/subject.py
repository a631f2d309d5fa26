"""All that a face sheet is about."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import numpy as np

from lithoface.exports.exported import Content, ExportedMap
from lithoface.geometry.document import Document
from lithoface.geometry.marks import Mark
from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of, merged_domains
from lithoface.survey.grades import grade_of
from lithoface.survey.selectors import conventions_of, placement_of
from lithoface.survey.shapes import face_shapes

AS_PHOTOGRAPHED = Frame.looking((0, 0, 0), 0, 0, np.diag([1, -1, 1]))
# A mark is known by one of these and a number, on the picture and in its table.
LETTERS = {"sample": "M", "channel": "M", "fault": "E", "joint": "E", "contact": "E", "note": "N"}


@dataclass
class Subject:
    face: Face
    map: ExportedMap | None

    def __post_init__(self) -> None:
        mine = self.face.mine
        content = self.map.content if self.map else Content({"regions": [], "objects": []}, "")
        self.document = Document.from_json(content.document)
        self.domains, self.conventions = classes_of(mine, ClassKind.DOMAIN), conventions_of(mine)
        self.placement = placement_of(self.face)
        self.frame = self.placement.frame if self.placement else AS_PHOTOGRAPHED
        self.shapes = face_shapes(content, self.frame, self.face.photo.size, merged_domains(mine))
        self.grade = grade_of(self.face, content)
        self.metres_per_unit = self.conventions.metres_per_unit
        self.unit = self.conventions.symbol

    @cached_property
    def marks(self) -> dict[str, Mark]:
        """By their labels."""
        drawn = self.document.marks or []
        return {
            f"{letter}{number}": mark
            for letter in dict.fromkeys(LETTERS.values())
            for number, mark in enumerate((each for each in drawn if LETTERS[each.kind] == letter), 1)
        }

    def moment(self, time: datetime) -> str:
        return f"{time.astimezone(self.face.mine.zone):%Y-%m-%d %H:%M}"
