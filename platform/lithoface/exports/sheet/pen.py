"""Text and tables that stay inside the room they are given, so that a sheet is always one page."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import distribution

from django.utils.translation import gettext
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

# ReportLab's own fonts hold little more than Latin-1. Importing matplotlib, which ships these, would take a second.
FONTS = distribution("matplotlib").locate_file("matplotlib/mpl-data/fonts/ttf")
PLAIN, BOLD = (TTFont(name, str(FONTS / f"{name}.ttf")) for name in ("DejaVuSans", "DejaVuSans-Bold"))
pdfmetrics.registerFont(PLAIN)
pdfmetrics.registerFont(BOLD)

INK, FAINT, RULE, ALERT = "#111111", "#555555", "#bbbbbb", "#b00020"
SIZE, LINE, GAP, SWATCH = 7.5, 10.5, 5, 11
# More than fits across the page.
LONGEST_LINE = 400
# The font has Arabic and Hebrew, but they would be drawn backwards and unjoined.
RIGHT_TO_LEFT = ("R", "AL")


@dataclass(frozen=True)
class Box:
    """In points, with y upwards."""

    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Table:
    title: str
    head: Sequence[str]
    # Each column's share of the width. That of a column of numbers is negative, and sets it to the right.
    shares: Sequence[float]
    rows: Sequence[Sequence[str]]
    colours: Sequence[str | None] = field(default_factory=list)
    # The most lines that a row's last cell may run to.
    most_lines: int = 1


def write(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    width: float,
    *,
    size: float = SIZE,
    is_bold: bool = False,
    colour: str = INK,
) -> None:
    """One line, cut short to fit. With a negative width it ends at x."""
    font = (BOLD if is_bold else PLAIN).fontName
    text = whole = _printable(text)[:LONGEST_LINE]
    while whole and pdfmetrics.stringWidth(text, font, size) > abs(width):
        whole = whole[:-1]
        text = f"{whole}…"
    canvas.setFont(font, size)
    canvas.setFillColor(colour)
    (canvas.drawRightString if width < 0 else canvas.drawString)(x, y, text)


def wrapped(text: str, width: float, most_lines: int) -> list[str]:
    """The last line takes all that is left, for `write` to cut."""
    lines = simpleSplit(_printable(text), PLAIN.fontName, SIZE, width) or [""]
    return [*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :])][: len(lines)]


def draw_tables(canvas: Canvas, tables: Sequence[Table], box: Box) -> None:
    """One below another. Where they do not all fit, the longest give up rows."""
    wanted = [_lines_of(table, box.width) for table in tables]
    room = int(box.height / LINE) - sum(2 + bool(table.head) for table in tables) + 1
    most = max(limit for limit in range(1, room + 1) if sum(min(len(lines), limit) for lines in wanted) <= room)
    y = box.top - SIZE
    for table, lines in zip(tables, wanted, strict=True):
        write(canvas, table.title, box.left, y, box.width, size=SIZE + 1, is_bold=True)
        canvas.setStrokeColor(RULE)
        canvas.setLineWidth(0.5)
        canvas.line(box.left, y - 3, box.left + box.width, y - 3)
        y -= LINE + 1
        if table.head:
            _draw_row(canvas, table, table.head, box, y, FAINT)
            y -= LINE
        for row, cells in lines if len(lines) <= most else lines[: most - 1]:
            if table.colours and (colour := table.colours[row]):
                canvas.setFillColor(colour)
                canvas.rect(box.left, y - 1, SIZE, SIZE, fill=True)
            _draw_row(canvas, table, cells, box, y, INK)
            y -= LINE
        if len(lines) > most:
            more = gettext("… and %(count)s more, on the face's page") % {"count": len(table.rows) - lines[most - 1][0]}
            write(canvas, more, box.left, y, box.width, colour=FAINT)
            y -= LINE
        y -= LINE - 1


def _lines_of(table: Table, width: float) -> list[tuple[int, Sequence[str]]]:
    """Each with the number of its row."""
    lines: list[tuple[int, Sequence[str]]] = []
    for number, (*cells, last) in enumerate(table.rows):
        for part in wrapped(last, abs(table.shares[-1]) * width - GAP, table.most_lines):
            lines.append((number, [*cells, part]))
            cells = [""] * len(cells)
    return lines


def _draw_row(canvas: Canvas, table: Table, cells: Sequence[str], box: Box, y: float, colour: str) -> None:
    x, indent = box.left, SWATCH * bool(table.colours)
    for cell, share in zip(cells, table.shares, strict=True):
        width = abs(share) * box.width
        if share < 0:
            write(canvas, cell, x + width - GAP, y, GAP - width, colour=colour)
        else:
            write(canvas, cell, x + indent, y, width - indent - GAP, colour=colour)
        x, indent = x + width, 0


def _printable(text: str) -> str:
    """A letter that the font lacks loses its accent, or else shows as a question mark."""
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    nearest = (each if _can_draw(each) else unicodedata.normalize("NFKD", each)[0] for each in letters)
    return "".join(each if _can_draw(each) else "?" for each in nearest)


def _can_draw(letter: str) -> bool:
    return ord(letter) in BOLD.face.charToGlyph and unicodedata.bidirectional(letter) not in RIGHT_TO_LEFT
