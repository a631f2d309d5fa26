"""Names as mines and cameras write them."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lithoface.maps.naming.keys import listing_fields
from lithoface.maps.naming.places import Place
from lithoface.maps.naming.reading import Reading, number_in, read_name
from lithoface.photos.file_names import is_camera_name, time_in
from lithoface.photos.models import Listing

ODN, GALLERY, NORTH = Place("450", "ODN"), Place("Nv 1820", "Galería 340 Este"), Place("1200", "1200 North")
CROSSCUT, RAMP, NUMBERED = Place("450", "XC 2"), Place("", "Rampa Fénix"), Place("900", "12")
KNOWN = [ODN, GALLERY, NORTH, CROSSCUT, RAMP, NUMBERED, Place("450", "ODS"), Place("475", "ODS")]


@pytest.mark.parametrize(
    ("name", "level", "heading", "number"),
    [
        ("L450_ODN_F012", "450", "ODN", "12"),
        ("Nv 1820 - Gal 340E - frente 12", "1820", "Gal 340E", "12"),
        ("450-ODN-012b", "450", "ODN", "12b"),
        ("Level 450 North Drive face 7", "450", "North Drive", "7"),
        ("450L_ODN_CH45.5", "450", "ODN", "45.5 m"),
        ("1050RL ODS 36m", "1050", "ODS", "36 m"),
        ("NIVEL_1820_CX_15_PROG_0+120", "1820", "CX 15", "0+120 m"),
        ("Nv.4200 Tj 780 prog. 12,5 m", "4200", "Tj 780", "12.5 m"),
        ("Nv1820 Gal 340", "1820", "Gal 340", ""),
        ("Nv 1820 Gal 340E", "1820", "Gal 340E", ""),
        ("Nv 1820 Gal 340 12", "1820", "Gal 340", "12"),
        ("Galería Sur frente N° 3", "", "Galería Sur", "3"),
        ("L450_MP_F3", "450", "MP", "3"),
        ("F012_L450_ODN", "450", "ODN", "12"),
        ("ODN_L450_F012", "450", "ODN", "12"),
        ("L450_ODN_F012_wet (2)", "450", "ODN", "12"),
        ("2027-01-04 L450 ODN 12", "450", "ODN", "12"),
        ("450_ODN_012_20270104_101500", "450", "ODN", "12"),
        ("L450_ODN_IMG_2041", "450", "ODN", ""),
    ],
)
def test_a_mine_with_no_headings_gets_a_proposal(name, level, heading, number):
    assert read_name(name, []) == Reading(Place(level, heading), number, is_clear=False)


@pytest.mark.parametrize(
    ("name", "place", "number"),
    [
        ("L450_ODN_F012", ODN, "12"),
        ("450-odn-012b", ODN, "12b"),
        ("450ODN012", ODN, "12"),
        ("o.d.n 7", ODN, "7"),
        ("NIVEL1820_GALERIA-340-ESTE_F3", GALLERY, "3"),
        ("1200 North 04", NORTH, "4"),
        ("L1200_north_ch36", NORTH, "36 m"),
        ("450 XC2", CROSSCUT, ""),
        ("450_XC_02_005", CROSSCUT, "5"),
        ("rampa fenix 0+045", RAMP, "0+045 m"),
        ("900-12-3", NUMBERED, "3"),
    ],
)
def test_a_known_heading_is_matched_however_it_is_written(name, place, number):
    assert read_name(name, KNOWN) == Reading(place, number, is_clear=True)


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Nv 1820 - Gal 340E - frente 12", GALLERY),
        ("Nv 1820 340 Este F12", GALLERY),
        ("Nv 300 Rampa Fenix F1", RAMP),
        ("L500_odn_F012", Place("500", "ODN")),
        ("L450_ODN2_F012", Place("450", "ODN2")),
        ("L450_ODN_South_F012", Place("450", "ODN South")),
        ("L450_XC_21_F1", Place("450", "XC 21")),
        ("Nivel 1820 Gal 340W F1", Place("Nv 1820", "Gal 340W")),
        ("Nv 1820 Cx 340E F1", Place("Nv 1820", "Cx 340E")),
        ("ODS_F012", None),
        *((name, None) for name in ("12", "first", "generated-03", "core_box_12", "face 9", "L450", "a3f9c1", "")),
    ],
)
def test_anything_less_than_a_clear_match_is_only_proposed(name, place):
    reading = read_name(name, KNOWN)
    assert (reading.place, reading.is_clear) == (place, False)


@pytest.mark.parametrize(
    ("name", "number"),
    [("Gal 340", ""), ("Gal 340 9", "9"), ("frente 10", "10"), ("007", "7"), ("IMG_2041", ""), ("a3f9c1", "")],
)
def test_the_number_of_a_face_whose_heading_is_settled(name, number):
    assert number_in(name, Place("1820", "Gal 340")) == number


@pytest.mark.parametrize(
    ("name", "time"),
    [
        ("IMG_2041", None),
        ("IMG_2041 (1)", None),
        ("DSC0001", None),
        ("_DSC0001", None),
        ("P1040123", None),
        ("image", None),
        ("3f2504e0-4f89-11d3-9a0c-0305e82c3301", None),
        ("IMG-20270104-WA0012", None),
        ("IMG_20270104_0012", None),
        ("IMG_20270104_251500", None),
        ("IMG_20270231_101500", None),
        ("2027-01-04", None),
        ("04-01-2027 10.15", None),
        ("24-12-2026 10.15", "2026-12-24T10:15"),
        ("12-24-2026 10.15", "2026-12-24T10:15"),
        ("20270104_101500", "2027-01-04T10:15"),
        ("IMG20270104101507", "2027-01-04T10:15:07"),
        ("PXL_20270104_101500123", "2027-01-04T10:15Z"),
        ("PXL_20270104_101500123.NIGHT", "2027-01-04T10:15Z"),
        ("WIN_20270104_10_15_00_Pro", "2027-01-04T10:15"),
        ("WhatsApp Image 2027-01-04 at 10.15.00", "2027-01-04T10:15"),
        ("WhatsApp Image 2027-01-04 at 9.15.00\u202fPM (1)", "2027-01-04T21:15"),
        ("WhatsApp Image 2027-01-04 at 12.15.00 a. m.", "2027-01-04T00:15"),
        ("Imagen de WhatsApp 2027-01-04 a las 10.15.00_9f2c41ab", "2027-01-04T10:15"),
    ],
)
def test_a_camera_s_name_gives_a_time_at_most(name, time):
    assert is_camera_name(name)
    assert read_name(name, KNOWN) == Reading()
    assert time_in(name) == (time and datetime.fromisoformat(time))


@pytest.mark.parametrize("name", ["ODN 2027-01-04 10:15", "012", "Imagen Norte", "L450_ODN_IMG_2041", "900-12-3"])
def test_a_name_that_a_person_wrote_is_not_a_camera_s(name):
    assert not is_camera_name(name)


@given(st.text(max_size=255) | st.text("0123456789²٣ _-.,+()LFNvchmé", max_size=40))
def test_any_name_can_be_listed(name):
    read_name(name, KNOWN)
    time_in(name)
    assert len(listing_fields(name, name, ODN)["number"]) <= Listing._meta.get_field("number").max_length
