import io

import pytest
from pypdf import PdfReader

from tests.drafted import give_draft
from tests.exports.drive import BRECCIA, VEIN_ON_LEFT, mark, vein_between

CALL = {"destination": "stockpile", "by": "Begoña Ñahui", "at": "2026-03-01T15:30:00Z"}


@pytest.fixture
def sheet(geologist):
    def page_of(face, language="en"):
        geologist.client.cookies["django_language"] = language
        response = geologist.call("GET", f"faces/{face}/sheet")
        [page] = PdfReader(io.BytesIO(response.getvalue())).pages
        return page

    return page_of


def words(page):
    return " ".join(page.extract_text().split())


def test_a_sheet_says_what_was_mapped_sampled_called_and_signed(mine, drive, sheet):
    marks = [
        mark("channel", [16, 32], [32, 32], text="C-7"),
        mark("fault", [40, 4], [60, 60], dip=70, dip_direction=45),
    ]
    face = drive.face("Tajo <b>Ñ</b> & 1", drawn=None)
    give_draft(face, VEIN_ON_LEFT)
    drive.geologist.submit(face, vein_between(16, 32, marks=marks, call=CALL))
    drive.reviewer.accept(face)
    mine.assays.create(sample_id="C-7", sample_key="c-7", element="Au", unit="g/t", value=12)
    page = sheet(face)

    assert len(page.images) == 2
    for expected in (
        "Tajo <b>Ñ</b> & 1",
        f"{BRECCIA} 10.24 66.7%",
        "Vein (ore) 2.56 16.7%",
        "M1 C-7 0.80 VEIN Au 12 g/t",
        "Au 12 g/t in the sampled 17%; at least 2 in all",
        "Dilution 83% = waste / (ore + waste)",
        "E1 Fault 70/045",
        "Stockpile Begoña Ñahui 2026-03-01 10:30",
        "E 351234.57 N 8651234.32 Z 4120.50",
        "Mapped by geologist",
        "Accepted by reviewer",
        "Model 1",
        " 1 m ",
    ):
        assert expected in words(page)
    assert "NOT" not in words(page)
    assert "Aceptado por reviewer" in words(sheet(face, "es"))


def test_a_sheet_says_what_its_face_lacks(drive, sheet):
    submitted, bare, withdrawn = drive.face(north=None, is_accepted=False), drive.face(drawn=None), drive.face(north=3)
    drive.withdraw(withdrawn)
    assert "NOT ACCEPTED · NOT PLACED" in words(sheet(submitted))
    assert "NOT MAPPED" in words(sheet(bare))
    said = words(sheet(withdrawn))
    assert "MAP WITHDRAWN" in said and "Vein" not in said


def test_a_sheet_spells_names_in_latin_greek_and_cyrillic_letters(mine, drive, sheet):
    name, domain = "Żyła Dağı Mỏ đá Φλέβα", "Жила Өгөөмөр үе"  # noqa: RUF001
    mine.classes.filter(name="Vein").update(name=domain)
    said = words(sheet(drive.face(f"{name} 岩")))
    assert f"{name} ?" in said and domain in said


def test_many_samples_and_long_text_stay_on_the_page(drive, sheet):
    long = "Veta bandeada, 石英 y pirita. " * 70
    kinds = ("sample", "note")
    marks = [mark(kind, [x, 9 + y], text=long) for x in range(60) for y, kind in enumerate(kinds)]
    page = sheet(drive.face("W" * 200, vein_between(16, 32, marks=marks, call=CALL | {"by": long})))
    heights = []
    page.extract_text(visitor_text=lambda text, _, matrix, *__: heights.extend([matrix[5]] * bool(text.strip())))
    assert min(heights) > 20
    assert words(page).count("more, on the face's page") == 2
    assert "W" * 40 not in words(page)
