"""Finds a table in a file by its header, wherever that is and whatever separates its columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from django.utils.translation import gettext

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.tables.cells import Cell, Grid, Line, grids_of, text_of
from lithoface.common.tables.layout import Layout, Row, Table
from lithoface.common.tables.numbers import decimal_marks

LINES_BEFORE_HEADER, LONGEST_TITLE, MOST_NUMBERS = 50, 100, 150_000
SUMMARIES = {"total", "totals", "totales", "subtotal", "sum", "suma", "average", "mean", "promedio", "media"}


@dataclass(frozen=True)
class _Start:
    grid: Grid
    titles: list[str]
    meanings: list[str]
    lines: Iterator[Line]


def read_table(data: bytes, layout: Layout, mark: str = "", sheet: str = "") -> Table:
    """`mark` is the decimal mark, for a file that does not show it. `sheet` is by default the first with a table."""
    starts = _starts(data, layout)
    sheets = [start.grid.sheet for start in starts if start.grid.sheet]
    if sheet and sheets and sheet not in sheets:
        raise Refusal(gettext("Only these sheets hold such a table: %(sheets)s.") % {"sheets": ", ".join(sheets)})
    if sheets:
        start = starts[sheets.index(sheet) if sheet else 0]
    else:
        start = max(starts, key=lambda each: (any(each.titles), sum(map(bool, each.meanings))))
    numeric = [index for index, meaning in enumerate(start.meanings) if meaning and meaning not in layout.words]
    titles, rows = _with_units(start.titles, _rows(start, layout, numeric), layout, numeric)
    if not rows:
        raise Refusal(gettext("The table has a header, and no rows."))
    sound = [row for row in rows if not row.is_overlong]
    texts = {index: [cell for row in sound if isinstance(cell := row.cell(index), str)] for index in numeric}
    marks = dict.fromkeys(numeric, mark) if mark else decimal_marks(texts, start.grid.separator)
    return Table(titles, start.meanings, rows, marks, start.grid.sheet, sheets, start.grid.has_percentages)


def _starts(data: bytes, layout: Layout) -> list[_Start]:
    starts: list[_Start] = []
    for grid in grids_of(data):
        # Spaces come last, and only if nothing else parts the columns: `Sample No, Au ppm` has them too.
        if not (starts and grid.separator == " ") and (start := _start_of(grid, layout)):
            starts.append(start)
    if not starts:
        raise Refusal(gettext("No line of the file names all the columns that are needed.") + " " + layout.needs)
    return starts


def _titles(cells: list[Cell]) -> list[str]:
    return [text_of(cell)[:LONGEST_TITLE] for cell in cells]


def _start_of(grid: Grid, layout: Layout) -> _Start | None:
    top = list(islice(grid.lines, LINES_BEFORE_HEADER))
    for index, (_, cells) in enumerate(top):
        if layout.is_enough(meanings := list(map(layout.meaning_of, _titles(cells)))):
            return _Start(grid, _titles(cells), meanings, chain(top[index + 1 :], grid.lines))
    # Only from the very first line: a header that is not understood must not be passed over as if it were a title.
    if top and (meanings := layout.unheaded(top[0][1])):
        return _Start(grid, [""] * len(meanings), meanings, chain(top, grid.lines))
    return None


def _rows(start: _Start, layout: Layout, numeric: list[int]) -> list[Row]:
    most = min(layout.most_rows, MOST_NUMBERS // len(numeric))
    lines = list(islice(start.lines, most + 1))
    if len(lines) > most:
        raise TooLarge(gettext("The table has more than %(most)s rows. Split it.") % {"most": most})
    width = max((index + 1 for index, title in enumerate(start.titles) if title), default=len(start.titles))
    # Only a separator that a number can hold shifts the columns.
    can_split = start.grid.separator in (",", " ")
    rows = (Row(line, cells, can_split and any(cells[width:])) for line, cells in lines)
    return [row for row in rows if not _is_summary(row) and not _repeats_header(row, start, layout, numeric)]


def _is_summary(row: Row) -> bool:
    return text_of(next(cell for cell in row.cells if cell != "")).lower().rstrip(":") in SUMMARIES


def _repeats_header(row: Row, start: _Start, layout: Layout, numeric: list[int]) -> bool:
    if not all(row.text(index)[:1].isalpha() for index in numeric[:2]):
        return False
    if row.cells == start.titles:
        return True
    if layout.is_enough(list(map(layout.meaning_of, _titles(row.cells)))):
        problem = gettext("Line %(line)s begins a second table, with other columns. Save each in a file of its own.")
        raise Refusal(problem % {"line": row.line})
    return False


def _with_units(titles: list[str], rows: list[Row], layout: Layout, numeric: list[int]) -> tuple[list[str], list[Row]]:
    """Certificates and reports give the units on a line of their own, below the header."""
    below = {index: rows[0].text(index)[:LONGEST_TITLE] for index in numeric} if rows else {}
    units = {index: text for index, text in below.items() if layout.unit_in(text)}
    is_rule = rows and not any(map(str.isalnum, "".join(_titles(rows[0].cells))))
    if any(map(str.isdigit, "".join(below.values()))) or not (units or is_rule):
        return titles, rows
    return [f"{title} ({units[index]})" if index in units else title for index, title in enumerate(titles)], rows[1:]
