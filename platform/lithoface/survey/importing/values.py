"""Reads the cells of a surveyor's table by what their columns mean."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.common.tables import BadCell, Row, Table
from lithoface.common.tables.cells import Cell, text_of
from lithoface.geometry.placement import Vector
from lithoface.maps.naming.words import words_of
from lithoface.survey.importing.columns import MEASURES, unit_of
from lithoface.survey.importing.report import Options
from lithoface.survey.measurements import RANGES
from lithoface.survey.models import Conventions, GridUnits

ANGLES = {"azimuth", "plunge"}
NOTHING = {"", "-", "--", "\u2013", "\u2014", "n/a", "na", "n.a.", "#n/a", "null", "none", "nan", "s/d"}
SEXAGESIMAL = re.compile(r"([-+]?)([0-9]{1,3}) ?[°ºd] ?([0-5]?[0-9]) ?['\u2019\u2032m](?: ?([0-9.,]{1,9}) ?\D{0,2})?")
QUADRANT = re.compile(r"([ns]) ?([0-9].{0,20}?) ?([ewo])")


@dataclass(frozen=True)
class Values:
    table: Table
    options: Options
    conventions: Conventions

    def __post_init__(self) -> None:
        """Refuses columns that would be misread in every row."""
        lengths = "metres" if self.conventions.units == GridUnits.METRES else "feet"
        seen: dict[str, str] = {}
        for title, meaning in zip(self.table.titles, self.table.meanings, strict=True):
            if meaning in MEASURES and meaning in seen:
                problem = gettext('The columns "%(first)s" and "%(second)s" mean the same. Remove one.')
                raise Refusal(problem % {"first": seen[meaning], "second": title})
            seen[meaning] = title
            if meaning in MEASURES and unit_of(title) not in ("", "degrees" if meaning in ANGLES else lengths):
                problem = gettext('The column "%(title)s" is not in degrees or in the units of the mine\'s grid.')
                raise Refusal(problem % {"title": title})

    @property
    def notes(self) -> list[str]:
        title = self._title("plunge")
        note = gettext('"%(title)s" is read as positive up. If yours is positive down, change its sign.')
        return [note % {"title": title}] if {"dip", "buzamiento"} & set(words_of(title)) else []

    def text(self, row: Row, meaning: str) -> str:
        return " ".join(text_of(self._cell(row, meaning)).split())

    def number(self, row: Row, meaning: str) -> float | None:
        cell = self._cell(row, meaning)
        if isinstance(cell, str) and cell.lower() in NOTHING:
            return None
        value = self._parsed(cell, row, meaning) if isinstance(cell, str) else cell
        least, most = RANGES[meaning]
        if not least <= value <= most:
            problem = gettext("%(title)s must be from %(least)s to %(most)s, and is %(value)s.")
            raise BadCell(problem % {"title": self._title(meaning), "least": least, "most": most, "value": value})
        return value

    def needed(self, row: Row, meaning: str) -> float:
        if (value := self.number(row, meaning)) is None:
            raise BadCell(gettext('It has no value for "%(title)s".') % {"title": self._title(meaning)})
        return value

    def point(self, row: Row) -> Vector:
        x, y, z = (self.needed(row, meaning) for meaning in ("easting", "northing", "elevation"))
        return (y, x, z) if self.options.is_swapped else (x, y, z)

    def _cell(self, row: Row, meaning: str) -> Cell:
        return row.cell(self.table.meanings.index(meaning)) if meaning in self.table.meanings else ""

    def _title(self, meaning: str) -> str:
        title = self.table.titles[self.table.meanings.index(meaning)] if meaning in self.table.meanings else ""
        return title or meaning.capitalize()

    def _parsed(self, text: str, row: Row, meaning: str) -> float:
        column = self.table.meanings.index(meaning)
        if meaning not in ANGLES:
            return self.table.number(text.removesuffix(self.conventions.symbol), row, column)
        if meaning == "azimuth" and (quadrant := QUADRANT.fullmatch(text.lower())):
            angle = self._angle(quadrant[2], row, column) * (1 if quadrant[3] == "e" else -1)
            return (angle if quadrant[1] == "n" else 180 - angle) % 360
        return self._angle(text, row, column)

    def _angle(self, text: str, row: Row, column: int) -> float:
        if parts := SEXAGESIMAL.fullmatch(text):
            seconds = self.table.number(parts[4] or "0", row, column)
            return (int(parts[2]) + int(parts[3]) / 60 + seconds / 3600) * (-1 if parts[1] == "-" else 1)
        return self.table.number(text.rstrip("°º"), row, column)


def naming_column(table: Table, meaning: str) -> str:
    """A column such as `Station` is preferred to a bare `ID`, which is often only the row's number."""
    return meaning if meaning in table.meanings else "name"


def point_text(point: Vector) -> str:
    return "E {:.3f}  N {:.3f}  Z {:.3f}".format(*point)


def line_text(azimuth: float | None, plunge: float | None) -> str:
    return (f"  {azimuth:.6g}°" if azimuth is not None else "") + (f"  {plunge:+.6g}°" if plunge else "")
