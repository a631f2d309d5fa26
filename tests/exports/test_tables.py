import numpy as np
from pytest import approx

from lithoface.geometry.document import Document
from lithoface.geometry.placement import axes_of
from lithoface.maps.imports import record_import
from lithoface.mines.classes import merge_domain, update_class
from tests.exports.drive import BRECCIA, mark, vein_between
from tests.exports.readers import table, xyz
from tests.survey.surveyor import EAST, LEVEL, NORTH


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_a_contact_names_the_domain_on_each_side(drive, export, out):
    drive.face()
    export("csv")
    assert columns(table(out, "contacts"), "x", "z", "left_domain_name", "right_domain_name") == [
        ("351232.967", "4118.9", "Andesite", "Vein"),
        ("351232.967", "4122.1", "Andesite", "Vein"),
        ("351233.767", "4118.9", "Vein", BRECCIA),
        ("351233.767", "4122.1", "Vein", BRECCIA),
    ]


def test_merged_domains_have_no_contact(mine, drive, export, out):
    drive.face()
    merge_domain(mine.classes.get(code="BX"), into=2)
    export("csv")
    assert set(columns(table(out, "contacts"), "left_domain", "right_domain")) == {("ANDESITE", "VEIN")}


def test_an_imported_mask_has_contacts_too(mine, drive, export, out):
    face = mine.faces.get(pk=drive.face(drawn=None))
    record_import(face, None, Document([], []), np.tile(np.repeat(np.uint8([2, 1]), 48), (64, 1)))
    export("csv")
    assert set(columns(table(out, "contacts"), "x", "left_domain", "right_domain")) == {(str(EAST), "VEIN", "ANDESITE")}


def test_a_vein_thinner_than_the_spacing_still_has_a_point(drive, export, out):
    drive.face(drawn=vein_between(19, 20))
    export("csv")
    [point] = [xyz(row) for row in table(out, "points") if row["domain"] == "VEIN"]
    assert -1.45 < point[0] - EAST < -1.4


def test_photo_intervals_never_pass_for_assayed_channels(mine, drive, export, out):
    channel = mark("channel", [24, 12], [24, 32], [30, 32], text="ch-1")
    drive.face(drawn=vein_between(16, 32, marks=[channel, mark("sample", [60, 32], text="P-1")]))
    for sample, value, bound in (("CH-1", 0.00012, ""), ("P-1", 0.01, "<")):
        mine.assays.create(
            sample_id=sample, sample_key=sample.lower(), element="Au", unit="g/t", value=value, bound=bound
        )
    export("csv")

    photo_line, channel_line = table(out, "collar")
    assert (photo_line["hole_id"][:6], photo_line["source"], channel_line["source"]) == ("PHOTO_", "photo", "channel")
    intervals = table(out, "intervals")
    assert columns(intervals, "from", "to", "domain") == [
        ("0.0", "0.8", "ANDESITE"),
        ("0.8", "1.6", "VEIN"),
        ("1.6", "4.8", "BX"),
    ]
    assert set(columns(intervals, "hole_id", "source")) == {(photo_line["hole_id"], "photo")}
    assert not {"Au_g/t", "sample_id"} & set(intervals[0])
    assert columns(table(out, "assays"), "hole_id", "to", "domain", "Au_g/t") == [
        (channel_line["hole_id"], "1.3", "VEIN", "0.00012")
    ]
    assert columns(table(out, "samples"), "sample_id", "domain", "Au_g/t") == [("P-1", "BX", "<0.01")]


def test_a_desurveyed_channel_ends_where_it_was_drawn_with_either_sign_of_dip(drive, export, out):
    drive.face(drawn=vein_between(16, 32, marks=[mark("channel", [8, 12], [28, 52], [68, 52])]), azimuth=90)
    for down, sign in (("negative", 1), ("positive", -1)):
        export("csv", "--dip-down", down)
        end = np.array(xyz(table(out, "collar")[1]))
        rows = [row for row in table(out, "survey") if row["source"] == "channel"]
        for row, length in zip(rows, np.diff([float(row["depth"]) for row in rows]), strict=False):
            end += length * axes_of(float(row["azimuth"]), sign * float(row["dip"]))[2]
        assert end - (EAST, NORTH, LEVEL) == approx([0, -1, -1], abs=0.001)


def test_a_structure_has_only_the_dip_that_somebody_measured(drive, export, out):
    outline = [[8, 0], [88, 0], [88, 64], [8, 64]]
    marks = [
        mark("fault", [38, 22], [58, 42], dip=70, dip_direction=0),
        mark("joint", [48, 2], [48, 12]),
        mark("joint", [1, 1], [3, 30], text="On the wall"),
    ]
    drive.face(drawn=vein_between(16, 32, marks=marks, outline=outline))
    export("csv")
    structures = table(out, "structures")
    assert columns(structures, "kind", "dip", "dip_direction", "apparent_dip") == [
        ("fault", "70.0", "0.0", "45.0"),
        ("joint", "", "", "90.0"),
    ]
    assert xyz(structures[0]) == approx([EAST, NORTH, LEVEL], abs=0.001, rel=0)
    assert len(table(out, "traces")) == 4


def test_text_is_never_a_formula_and_generated_rows_say_so(mine, drive, export, out):
    update_class(mine.classes.get(name="Vein"), name="@SUM(1,2)")
    drive.face("=1+1", heading="-2+3")
    type(mine).objects.update(is_generated=True)
    export("csv")
    [row, *_] = columns(table(out, "contacts"), "right_domain_name", "face", "heading", "level", "data")
    assert row == ("'@SUM(1,2)", "'=1+1", "'-2+3", "-120", "generated")
