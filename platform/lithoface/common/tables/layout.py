"""What a kind of table must hold, and what was read of one."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from django.utils.translation import gettext

from lithoface.common.tables.cells import Cell, text_of
from lithoface.common.tables.numbers import BadCell, number_from


@dataclass(frozen=True)
class Layout:
    # The meaning of a column's title, or "" for one that is not wanted.
    meaning_of: Callable[[str], str]
    is_enough: Callable[[Collection[str]], bool]
    unit_in: Callable[[str], str]
    # The sentence that says what a header needs.
    needs: str
    most_rows: int
    # Meanings of the columns that hold words. The others hold numbers.
    words: Collection[str]
    # The meanings of the columns in a file with no header, given its first line; none if that is no row of data.
    unheaded: Callable[[list[Cell]], list[str]] = field(default=lambda _: [])


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]
    is_overlong: bool = False

    def cell(self, column: int) -> Cell:
        if self.is_overlong:
            problem = gettext("It has more values than the header has columns. A decimal comma may have split one.")
            raise BadCell(problem)
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return " ".join(text_of(self.cells[column]).split()) if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    # Each with its unit, where a line below the header gives one. They are empty where the file has no header.
    titles: list[str]
    meanings: list[str]
    rows: list[Row]
    decimal_marks: dict[int, str]
    sheet: str
    # Every sheet that holds such a table.
    sheets: list[str]
    has_percentages: bool

    def number(self, text: str, row: Row, column: int) -> float:
        """`text` is the cell, or the part of it that is the number."""
        return number_from(text, self.decimal_marks[column], row.line)
