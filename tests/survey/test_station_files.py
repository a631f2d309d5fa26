import io

import openpyxl
import pytest

from lithoface.common.errors import Refusal
from lithoface.survey.importing.report import Options
from lithoface.survey.importing.stations import import_stations

ROWS = [["Peña 1", 351234.567, 8651234.321, 120.125, 12.5], ["007", 351250, 8651260.5, -4.25, 270]]
CLEAN = "ID,X,Y,Z,Azimuth\nPeña 1,351234.567,8651234.321,120.125,12.5\n007,351250,8651260.5,-4.25,270\n"
SPANISH = CLEAN.replace(",", ";").replace(".", ",").replace("ID;X;Y;Z;Azimuth", "ESTACIÓN;Este (m);Norte;Cota;Azimut")


def workbook(sheets, **cells):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for address, value in cells.items():
        sheet[address] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def read(mine, content, **options):
    return import_stations(mine, content.encode() if isinstance(content, str) else content, Options(**options))


def stored(mine):
    return [list(row) for row in mine.stations.values_list("name", "easting", "northing", "elevation", "azimuth")]


VARIANTS = {
    "clean": CLEAN,
    "Spanish Excel": ("sep=;\r\nMina Cerro Alto;;;;\r\n;;;;\r\n" + SPANISH.replace("\n", "\r\n;;;;\r\n")).encode(
        "cp1252"
    ),
    "Unicode text": CLEAN.replace(",", "\t").lower().replace("peña", "Peña").encode("utf-16"),
    "byte order mark, spaces and a total": "\ufeff" + CLEAN.replace(",", " , ") + "Total,1,2,3,4\n",
    "thousands": SPANISH.replace("8651234,", "8.651.234,").replace("351250", "351 250"),
    "quoted thousands": CLEAN.replace("8651234.321", '"8,651,234.321"'),
    "other titles": CLEAN.replace("ID,X,Y,Z,Azimuth", "Point ID,Coord_E,Northing [m],RL,Heading (deg)"),
    "a line of units": CLEAN.replace("Azimuth\n", "Azimuth\n,m,m,m,°\n"),
    "sexagesimal and quadrant angles": CLEAN.replace("12.5", "12°30'00\"").replace("270", "N90W"),
    "a repeated header": CLEAN.replace("\n007", "\nID,X,Y,Z,Azimuth\n007"),
    "a workbook with a cover": workbook(
        {
            "Cover": [["Survey"]],
            "Pegs": [["Level 120"], [], [None, "Id", "x", "y", "z", "Az"], *([None, *r] for r in ROWS)],
        }
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_list_as_people_save_it_reads_like_a_clean_one(mine, variant):
    report = read(mine, VARIANTS[variant], store=True)
    assert [entry.outcome for entry in report.entries] == ["new", "new"]
    assert stored(mine) == ROWS[::-1]


def test_a_preview_stores_nothing_and_the_same_file_again_changes_nothing(surveyor, mine):
    assert surveyor.preview("stations", CLEAN)["counts"]["new"] == 2
    assert stored(mine) == []
    surveyor.store("stations", CLEAN)
    assert surveyor.store("stations", SPANISH)["counts"]["unchanged"] == 2
    (found,) = surveyor.ok("GET", "survey/stations", {"search": "PEÑA"})["results"]
    surveyor.ok("DELETE", f"survey/stations/{found['id']}")
    assert stored(mine) == ROWS[1:]


def test_a_list_with_no_header_says_how_it_was_read_and_swapped_columns_can_be_exchanged(mine):
    northing_first = "1 8651234.321 351234.567 120.125 PEG\n"
    report = read(mine, northing_first, store=True)
    assert "no header" in report.notes[0]
    assert "swapped" in report.entries[0].message
    assert stored(mine) == []
    read(mine, northing_first, store=True, is_swapped=True)
    assert stored(mine) == [["1", 351234.567, 8651234.321, 120.125, None]]


def test_numbers_that_could_hold_thousands_wait_for_the_decimal_mark(mine):
    local = "ID;X;Y;Z\nA;1.250;2.500;4.120\n"
    with pytest.raises(Refusal, match=r'Line 2: "1\.250" could have decimals or thousands'):
        read(mine, local)
    read(mine, local, decimal_mark=",", store=True)
    assert stored(mine) == [["A", 1250, 2500, 4120, None]]


def test_a_bad_row_is_named_and_left_out_and_the_others_are_stored(mine):
    bad = ["B,351250,,1,0", "C,351250,86x,1,0", "D,351250,8651260,1,400", "E,351250,5,8651260,1,0", "007,1,2,3,4"]
    report = read(mine, CLEAN + "\n".join([*bad, "F,391250,8651260,1,0"]), store=True)
    causes = [
        "Lines 3 and 8",
        'no value for "Y"',
        '"86x" is not',
        "from 0 to 360",
        "decimal comma",
        "Lines 3 and 8",
        "km",
    ]
    assert all(cause in entry.message for cause, entry in zip(causes, report.entries[1:], strict=True))
    assert stored(mine) == ROWS[:1]


def test_another_sheet_can_be_chosen(mine):
    book = workbook({name: [["ID", "X", "Y", "Z"], row[:4]] for name, row in zip("AB", ROWS, strict=True)})
    assert read(mine, book).table.sheets == ["A", "B"]
    assert [entry.name for entry in read(mine, book, sheet="B").entries] == ["007"]


UNREADABLE = {
    "names all the columns": "ID,X,Z\nA,1,2",
    "no rows": "ID,X,Y,Z\n",
    "mean the same": "ID,X,Y,Z,Easting\nA,1,2,3,4",
    "not in degrees or in the units": "ID,X,Y,Z\n,ft,ft,ft\nA,1,2,3",
    "Line 2 is too long, or has a quotation mark": 'ID,X,Y,Z,Note\nA,1,2,3,"open\nB,1,2,3,',
    "Line 3 begins a second table": "ID,X,Y,Z\nA,1,2,3\nID,Y,X,Z\nB,2,1,3",
    "more than 20000 rows": "ID,X,Y,Z\n" + "A,1,2,3\n" * 20_001,
    "2 million cells": workbook({"A": ROWS}, XFD1048576="stray"),
    "damaged": workbook({"A": ROWS})[:-200],
    "not a CSV": bytes(range(256)) * 4,
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_safely_names_the_cause(mine, cause):
    with pytest.raises(Refusal, match=cause):
        read(mine, UNREADABLE[cause])
