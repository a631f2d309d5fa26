"""A file as grids of cells: one for each sheet of a workbook, or for each separator that a text may have."""

import contextlib
import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.text import decoded

MAX_BYTES, MAX_UNPACKED_BYTES = 10 * 2**20, 50 * 2**20
MAX_CELLS, MAX_COLUMNS = 2_000_000, 200
SEPARATORS = ",;\t| "
FILLED_CELL = re.compile(rb'\sr="([A-Z]{1,3})([0-9]{1,9})"[^>]{0,200}(?<!/)>')
STYLES = "xl/styles.xml"
PERCENT_FORMAT = re.compile(rb'xf numFmtId="(?:9|10)"|formatCode="[#0.,]{1,20} ?%"')

# A float is a workbook's own number, which needs no decimal mark.
type Cell = str | float
type Line = tuple[int, list[Cell]]


@dataclass(frozen=True)
class Grid:
    # Those that hold something, each with its number in the file. They are read as they are asked for.
    lines: Iterator[Line]
    sheet: str = ""
    separator: str = ""
    # A workbook shows 1.25% for a cell that holds 0.0125, and the reader cannot tell which cells those are.
    has_percentages: bool = False


def grids_of(data: bytes) -> list[Grid]:
    if len(data) > MAX_BYTES:
        raise TooLarge(gettext("The file is larger than %(limit)s MB.") % {"limit": MAX_BYTES // 2**20})
    if data.startswith(b"PK\x03\x04"):
        return _sheets(data)
    if (text := decoded(data)) is None or "\0" in text:
        raise _unreadable()
    return [Grid(_filled(_text_lines(text, each)), separator=each) for each in SEPARATORS]


def text_of(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def _unreadable() -> Refusal:
    return Refusal(gettext("This is not a CSV or xlsx file, or it is damaged. Save it again as one of those."))


def _text_lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A quotation mark that is never closed takes the rest of the file into its cell, and this last line with it.
    lines = io.StringIO(text.rstrip("\x1a") + "\n\0", newline="")
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    with contextlib.suppress(csv.Error):
        for cells in reader:
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                break
            yield line, cells
            line = reader.line_num + 1
    raise Refusal(gettext("Line %(line)s is too long, or has a quotation mark that is never closed.") % {"line": line})


def _sheets(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive)
            styles = archive.read(STYLES) if STYLES in archive.namelist() else b""
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            sheets = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(False, preserve_errors=True)
                for name in shown
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, KeyError, CalamineError) as error:
        raise _unreadable() from error
    has_percentages = bool(PERCENT_FORMAT.search(styles))
    return [Grid(_filled(enumerate(rows, 1)), name, has_percentages=has_percentages) for name, rows in sheets.items()]


def _check_size(archive: zipfile.ZipFile) -> None:
    """A sheet is loaded as one block up to its last cell, so a stray value far from the table would fill the memory."""
    archive.getinfo("xl/workbook.xml")
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLarge(gettext("The workbook is too large. Save the table alone, in a file of its own."))
    cells = 0
    for name in archive.namelist():
        if filled := FILLED_CELL.findall(archive.read(name)):
            letters = max({column for column, _ in filled}, key=lambda column: (len(column), column))
            columns = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))
            cells += columns * max(int(row) for _, row in filled)
    if cells > MAX_CELLS:
        raise TooLarge(gettext("The workbook spans more than 2 million cells. Save the table alone, without strays."))


def _filled(lines: Iterable[tuple[int, list[Any]]]) -> Iterator[Line]:
    for number, values in lines:
        if any(values):
            cells = [_cell(value) for value in values[:MAX_COLUMNS]]
            if any(cell != "" for cell in cells):
                yield number, cells


def _cell(value: Any) -> Cell:
    if type(value) in (int, float):
        return float(value)
    # An error such as #REF! holds its text as `value`. ="007" is how a text file keeps Excel off its zeros.
    text = str(getattr(value, "value", value)).replace("\ufeff", "").replace("\u200b", "").strip()
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text
