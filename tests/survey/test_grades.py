import io

import numpy as np
import openpyxl
import pytest

from lithoface.maps.masks import store_raster
from lithoface.maps.models import Face, Revision
from lithoface.survey.grades import grade_of
from lithoface.survey.importing.assays import import_assays
from lithoface.survey.importing.report import Options
from tests.support import document, rectangle
from tests.survey.surveyor import at

ANDESITE, VEIN = 1, 2
CLEAN = "Sample,Au (g/t),Cu (%)\nV-1,12.5,1.125\nW-1,<0.01,\n"
RESULTS = ["V-1 Au 12.5 g/t", "V-1 Cu 1.125 %", "W-1 Au <0.01 g/t"]


def sample(name, *points):
    return {"id": name, "kind": "sample" if len(points) == 1 else "channel", "points": points, "text": name}


def drawn(*marks):
    """Placed, the outline is 4.8 by 2.4 m, and the vein is the right quarter of it."""
    regions = document(rectangle(0, 0, 68, 64), rectangle(68, 0, 96, 64, class_id=VEIN))
    return {**regions, "outline": [[8, 10], [88, 10], [88, 50], [8, 50]], "marks": marks}


@pytest.fixture
def graded(surveyor, mine):
    mine.classes.filter(kind="domain", class_id=VEIN).update(is_ore=True)
    face = surveyor.face()

    def grade(*marks):
        assert surveyor.save(face, drawn(*marks)).status_code == 200
        surveyor.place(face, at())
        return surveyor.ok("GET", f"faces/{face}/grade")

    return grade


def results(mine):
    current = mine.assays.filter(is_current=True)
    return sorted(f"{each.sample_id} {each.element} {each.text} {each.unit}" for each in current)


@pytest.mark.parametrize(
    "table",
    [
        CLEAN,
        "Informe\n\nN° Muestra;Ley Au g/t;Cobre %;Fecha\nV-1;12,5;1,125;1.2.27\nW-1;< 0,01;-;1.2.27\n;;;\nTotal;1;1",
        "SAMPLE,Au-AA23,Cu\nDESCRIPTION,g/t,%\nV-1,12.5,1.125\nW-1,<0.01,NSS\n",
        "Sample No, Au_gpt, Cu_pct, W (m)\nV-1, 12.5, 1.125%, 2\nW-1, <0.01, n/a, 2\nW-2, , , 2",
        "SampleID\tElement\tResult\tUnit\nV-1\tAU\t12.5\tg/t\nV-1\tCu\t1.125\t%\nW-1\tGold\t<0.01\tg/t",
        "Sample,Au g/t,Au g/t (gravimetric),Cu %\nV-1,>10,12.5,1.125\nW-1,<0.01,,",
        "Sample;Au (g/t);Cu (%)\nV-1;12.5;1,125\nW-1;<0.01;\nX;-1;0,5",
    ],
)
def test_results_as_laboratories_send_them_read_like_clean_ones(mine, table):
    import_assays(mine, table.encode(), Options(store=True))
    assert results(mine) == RESULTS


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("A,-0.01,", "is negative"), ("A,BDL,", "not a number"), ("A,1,101", "whole sample"), ("A,1,\na,2,", "Lines 2")],
)
def test_a_result_that_could_mislead_is_left_out_with_its_cause(mine, rows, cause):
    report = import_assays(mine, f"Sample,Au ppm,Cu %\n{rows}".encode(), Options(store=True))
    assert cause in report.entries[0].message
    assert results(mine) == []


def test_a_workbook_with_percentage_cells_gets_a_warning(mine):
    book = openpyxl.Workbook()
    for row in (["Sample", "Cu %"], [1001, 0.0125]):
        book.active.append(row)
    book.active["B2"].number_format = "0.00%"
    book.save(saved := io.BytesIO())
    report = import_assays(mine, saved.getvalue(), Options())
    assert report.entries[0].name == "1001"
    assert "percentages" in report.notes[0]


def test_a_revised_result_replaces_the_old_and_a_blank_erases_nothing(surveyor, mine):
    surveyor.store("assays", CLEAN)
    report = surveyor.store("assays", "Sample,Au (g/t),Cu (%)\nV-1,11,\nW-1,<0.01,\n")
    assert [(row["outcome"], row["message"]) for row in report["rows"]] == [
        ("revised", "It replaces Au 12.5 g/t."),
        ("unchanged", ""),
    ]
    assert results(mine) == ["V-1 Au 11 g/t", *RESULTS[1:]]
    assert surveyor.ok("GET", "survey/assays", {"search": "v-1"})["count"] == 3


def test_grade_is_weighted_by_the_area_inside_the_outline_and_by_density(surveyor, graded):
    surveyor.store("assays", CLEAN)
    marks = sample("v-1", [80, 30]), sample("W-1", [20, 30])
    by_area = graded(*marks)
    assert [domain["area"] for domain in by_area["domains"]] == pytest.approx([8.64, 2.88])
    assert (by_area["uses_density"], by_area["dilution"]) == (False, pytest.approx(0.75))

    surveyor.ok("PATCH", "survey/conventions", {"densities": {ANDESITE: 2, VEIN: 4}})
    found = graded(*marks)
    gold, copper = found["elements"]
    assert (gold["grade"], gold["unsampled"]) == (pytest.approx(0.4 * 12.5 + 0.6 * 0.005), [])
    assert (found["dilution"], found["dilution_definition"]) == (pytest.approx(0.6), "waste_of_total")
    # The andesite has no copper result, and is given none.
    assert (copper["grade"], copper["sampled_share"], copper["at_least"]) == pytest.approx((1.125, 0.4, 0.45))
    assert (copper["unsampled"], list(found["domains"][0]["grades"])) == ([ANDESITE], ["Au"])

    surveyor.ok("PATCH", "survey/conventions", {"dilution_definition": "waste_to_ore"})
    assert graded(*marks)["dilution"] == pytest.approx(1.5)


def test_channels_weigh_by_length_in_one_unit_and_one_across_a_contact_counts_for_no_domain(surveyor, graded):
    surveyor.store("assays", "Sample,Au ppm\nlong,1\nchip,50\nacross,50\nwall,50")
    surveyor.store("assays", "Sample,Au ppb\nshort,5000")
    found = graded(
        sample("long", [10, 20], [40, 20]),
        sample("short", [10, 30], [20, 30]),
        sample("chip", [30, 40]),
        sample("across", [58, 30], [78, 30]),
        sample("wall", [92, 30]),
    )
    assert [each["class_id"] for each in found["samples"]] == [ANDESITE] * 3 + [None] * 2
    assert found["samples"][0]["length"] == pytest.approx(1.8)
    assert [domain["grades"] for domain in found["domains"]] == [{"Au": pytest.approx(2)}, {}]


def test_an_imported_mask_has_shares_before_its_face_is_placed(surveyor):
    labels = np.zeros((64, 96), np.uint8)
    labels[:, :12], labels[:, 12:48] = VEIN, ANDESITE
    found = grade_of(Face.objects.get(pk=surveyor.face()), Revision(document=document(), mask=store_raster(labels)))
    assert [(domain.area, domain.share) for domain in found.domains] == [(None, 0.75), (None, 0.25)]
    assert (found.unmapped_share, found.has_outline, found.dilution) == (0.5, False, None)
