"""Finds a table in a file by its header, wherever that is and whatever separates its columns."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from django.utils.translation import gettext

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.tables.cells import Cell, Grid, Line, grids_of, text_of
from lithoface.common.tables.numbers import BadCell, decimal_mark

LINES_BEFORE_HEADER, MAX_COLUMNS, LONGEST_TITLE = 50, 200, 100


@dataclass(frozen=True)
class Layout:
    # The meaning of a column's title, or "" for one that is not wanted.
    meaning_of: Callable[[str], str]
    is_enough: Callable[[Collection[str]], bool]
    # The sentence that says what a header needs.
    needs: str
    most_rows: int
    # Meanings of the columns that hold words, which say nothing of the decimal mark.
    words: Collection[str]
    # The meanings of the columns in a file with no header, given its first line; none if that is no row of data.
    unheaded: Callable[[list[Cell]], list[str]] = field(default=lambda _: [])
    most_values: int = 200_000


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[Cell]
    is_overlong: bool

    def cell(self, column: int) -> Cell:
        if self.is_overlong:
            raise BadCell(
                gettext("It has more values than the header has columns. A decimal comma may have split one.")
            )
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    # The titles are empty where the file has no header.
    titles: list[str]
    meanings: list[str]
    rows: list[Row]
    decimal_mark: str
    sheet: str
    # Every sheet that holds such a table.
    sheets: list[str]


@dataclass(frozen=True)
class _Start:
    grid: Grid
    titles: list[str]
    meanings: list[str]
    lines: Iterator[Line]


def read_table(data: bytes, layout: Layout, mark: str = "", sheet: str = "") -> Table:
    """`mark` is the decimal mark, for a file that does not show it. `sheet` is by default the first with a table."""
    starts = [start for grid in grids_of(data) if (start := _start_of(grid, layout))]
    sheets = [start.grid.sheet for start in starts if start.grid.sheet]
    if sheet and sheets and sheet not in sheets:
        raise Refusal(gettext("Only these sheets hold such a table: %(sheets)s.") % {"sheets": ", ".join(sheets)})
    if not starts:
        raise Refusal(gettext("No header was found.") + " " + layout.needs)
    if sheets:
        start = starts[sheets.index(sheet) if sheet else 0]
    else:
        start = max(starts, key=lambda each: (any(each.titles), sum(map(bool, each.meanings))))
    rows = _rows(start, layout.most_rows)
    numeric = [index for index, meaning in enumerate(start.meanings) if meaning and meaning not in layout.words]
    if len(rows) * len(numeric) > layout.most_values:
        raise TooLarge(gettext("The table has more than %(most)s values. Split it.") % {"most": layout.most_values})
    cells = (row.cells[index] for row in rows if not row.is_overlong for index in numeric if index < len(row.cells))
    mark = mark or decimal_mark((cell for cell in cells if isinstance(cell, str)), start.grid.separator)
    return Table(start.titles, start.meanings, rows, mark, start.grid.sheet, sheets)


def _start_of(grid: Grid, layout: Layout) -> _Start | None:
    top = list(islice(grid.lines, LINES_BEFORE_HEADER))
    for index, (_, cells) in enumerate(top):
        titles = [text_of(cell)[:LONGEST_TITLE] for cell in cells[:MAX_COLUMNS]]
        meanings = [layout.meaning_of(title) for title in titles]
        if layout.is_enough(meanings):
            return _Start(grid, titles, meanings, chain(top[index + 1 :], grid.lines))
    # Only from the very first line: a header that is not understood must not be passed over as if it were a title.
    if top and (meanings := layout.unheaded(top[0][1][:MAX_COLUMNS])):
        return _Start(grid, [""] * len(meanings), meanings, chain(top, grid.lines))
    return None


def _rows(start: _Start, most: int) -> list[Row]:
    lines = list(islice(start.lines, most + 1))
    if len(lines) > most:
        raise TooLarge(gettext("The table has more than %(most)s rows. Split it.") % {"most": most})
    width = max((index + 1 for index, title in enumerate(start.titles) if title), default=len(start.titles))
    # Only a separator that a number can hold shifts the columns, and only a header's repeats are no data.
    can_split = start.grid.separator in (",", " ")
    rows = [Row(line, cells, can_split and any(cells[width:])) for line, cells in lines if cells != start.titles]
    if not rows:
        raise Refusal(gettext("The table has a header, and no rows."))
    return rows
