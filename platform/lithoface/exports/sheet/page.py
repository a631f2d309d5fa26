"""Lays a face sheet out on one landscape A4 page."""

import io
import threading

from django.utils.translation import get_language, gettext
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas

from lithoface.exports.exported import ExportedMap
from lithoface.exports.sheet.facts import facts_of, warnings_of
from lithoface.exports.sheet.pen import ALERT, FAINT, LINE, PLAIN, RULE, SIZE, Box, draw_tables, write
from lithoface.exports.sheet.pictures import draw_pictures
from lithoface.exports.sheet.subject import Subject
from lithoface.exports.sheet.tables import columns_of
from lithoface.maps.models import Face

HEIGHT, WIDTH = A4
MARGIN, GUTTER = 26, 14
PICTURES_TOP, FACTS_TOP, TABLES_TOP, TABLES_BOTTOM = HEIGHT - 66, 238, 184, 36
FACT_SHARES = (0.17, 0.29, 0.2, 0.2, 0.14)
TABLE_SHARES = (0.32, 0.38, 0.3)
INSIDE = WIDTH - 2 * MARGIN

# As text, the pictures would take a quarter more room.
rl_config.useA85 = False
# reportlab reads a font through one shared position, so two threads would corrupt each other's copy of it.
_saving = threading.Lock()


def sheet_of(face: Face, drawn: ExportedMap | None) -> bytes:
    subject, file = Subject(face, drawn), io.BytesIO()
    # With no time in it, an unchanged sheet is an unchanged file.
    canvas = Canvas(file, (WIDTH, HEIGHT), invariant=True, initialFontName=PLAIN.fontName, lang=get_language())
    canvas.setTitle(f"{gettext('Face sheet')}: {face.name}")
    canvas.setAuthor(face.mine.name)
    canvas.setCreator("Lithoface")
    _draw_header(canvas, subject)
    draw_pictures(canvas, subject, *_columns((0.5, 0.5), PICTURES_TOP, FACTS_TOP + 8))
    _draw_facts(canvas, subject)
    for tables, box in zip(columns_of(subject), _columns(TABLE_SHARES, TABLES_TOP, TABLES_BOTTOM), strict=True):
        draw_tables(canvas, tables, box)
    _draw_footer(canvas, subject)
    with _saving:
        canvas.save()
    return file.getvalue()


def _columns(shares: tuple[float, ...], top: float, bottom: float) -> list[Box]:
    room = INSIDE - GUTTER * (len(shares) - 1)
    lefts = (MARGIN + sum(shares[:number]) * room + number * GUTTER for number in range(len(shares)))
    return [Box(left, top, share * room, top - bottom) for left, share in zip(lefts, shares, strict=True)]


def _draw_header(canvas: Canvas, subject: Subject) -> None:
    face, first, second = subject.face, HEIGHT - MARGIN - 12, HEIGHT - MARGIN - 28
    write(canvas, face.name, MARGIN, first, INSIDE * 0.48, size=15, is_bold=True)
    if warnings := " · ".join(warnings_of(subject)).upper():
        write(canvas, warnings, WIDTH - MARGIN, first, -INSIDE * 0.51, size=9.5, is_bold=True, colour=ALERT)
    heading = face.heading
    names = {gettext("Level"): heading and heading.level.name, gettext("Heading"): heading and heading.name}
    place = [face.mine.name, *(f"{what}: {name}" for what, name in names.items() if name)]
    write(canvas, " · ".join(place), MARGIN, second, INSIDE * 0.72, size=9)
    time = subject.moment(face.photo.taken_at or face.created_at)
    when = gettext("Photo taken %(time)s") if face.photo.taken_at else gettext("Photo added %(time)s")
    write(canvas, when % {"time": time}, WIDTH - MARGIN, second, -INSIDE * 0.27, size=9)


def _draw_facts(canvas: Canvas, subject: Subject) -> None:
    canvas.setStrokeColor(RULE)
    canvas.setLineWidth(0.5)
    canvas.line(MARGIN, FACTS_TOP, WIDTH - MARGIN, FACTS_TOP)
    for (title, lines), box in zip(facts_of(subject), _columns(FACT_SHARES, FACTS_TOP, TABLES_TOP), strict=True):
        write(canvas, title, box.left, box.top - LINE, box.width, colour=FAINT)
        for number, line in enumerate(lines):
            y = box.top - LINE * (number + 2) - 1
            write(canvas, line, box.left, y, box.width, size=SIZE + (number == 0), is_bold=number == 0)


def _draw_footer(canvas: Canvas, subject: Subject) -> None:
    caveat = gettext("The face is taken as flat: widths and dips seen in the photo are apparent.")
    write(canvas, caveat, MARGIN, MARGIN - 4, INSIDE * 0.5, size=6.5, colour=FAINT)
    revision = subject.map and subject.map.revision_id
    trace = [f"Lithoface · {gettext('Face sheet')}", *[f"{gettext('Revision')} {revision}"] * bool(revision)]
    write(canvas, " · ".join(trace), WIDTH - MARGIN, MARGIN - 4, -INSIDE * 0.48, size=6.5, colour=FAINT)
