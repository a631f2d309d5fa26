"""Tables as CSV and xlsx, in which text is never a formula."""

import csv
import io
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import xlsxwriter

type Cell = str | float | date | None
FORMULA_STARTS = ("=", "+", "-", "@")
COLUMN_WIDTH, FIRST_COLUMN_WIDTH = 17, 44


@dataclass(frozen=True)
class Table:
    title: str
    head: list[str]
    rows: list[list[Cell]]


def as_csv(table: Table) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_STRINGS)
    writer.writerow(table.head)
    writer.writerows(map(defused, row) for row in table.rows)
    # Without the byte order mark, Excel misreads accents.
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Iterable[Table]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        head = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        minute = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for table in tables:
            sheet = book.add_worksheet(table.title)
            sheet.add_write_handler(str, _write_text)
            sheet.add_write_handler(datetime, lambda on, row, column, at, _: on.write_datetime(row, column, at, minute))
            sheet.set_column(0, 0, FIRST_COLUMN_WIDTH)
            sheet.set_column(1, len(table.head), COLUMN_WIDTH)
            sheet.freeze_panes(1, 1)
            sheet.write_row(0, 0, table.head, head)
            for number, cells in enumerate(table.rows, 1):
                sheet.write_row(number, 0, cells)
    return file.getvalue()


def defused(cell: Cell) -> Cell:
    """CSV has no types, so only an apostrophe stops a spreadsheet from running text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS) else cell


def _write_text(sheet: Any, row: int, column: int, text: str, style: object = None) -> int:
    # XlsxWriter takes such a string for markup of its own, and would not escape it.
    if text.startswith("<r>") and text.endswith("</r>"):
        return sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    return sheet.write_string(row, column, text, style)
