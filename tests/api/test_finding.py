import importlib

import pytest
from django.apps import apps

from lithoface.photos.models import Listing
from tests.support import photo_bytes


def add(person, name, level="", heading="", **more):
    return person.send(photo_bytes(), f"{name}.png", level=level, heading=heading, **more).json()["face"]["id"]


def names(person, **query):
    page = person.ok("GET", "faces", {"order": "place", **query})
    assert page["count"] == len(page["results"])
    return [face["name"] for face in page["results"]]


def test_faces_are_in_natural_order_and_those_with_no_heading_come_last(geologist, django_assert_num_queries):
    expected = [
        ("face 9", "900", "XC 2"),
        ("900_XC2_F009b", "900", "XC 2"),
        ("face 10", "900", "XC 2"),
        ("IMG_0001", "900", "XC 2"),
        ("ch 4.5", "900", "XC 10"),
        ("ch 12", "900", "XC 10"),
        ("a", "1200", "Álamo"),
        ("b", "1200", "Bosque"),
        ("stray", "", ""),
    ]
    for face in expected[::-2] + expected[1::2]:
        add(geologist, *face)
    with django_assert_num_queries(5):
        assert names(geologist) == [name for name, _, _ in expected]
    page = geologist.ok("GET", "faces", {"order": "place", "oldest_first": True, "offset": 1, "limit": 2})
    assert [face["name"] for face in page["results"]] == ["b", "a"]
    with django_assert_num_queries(5):
        places = geologist.ok("GET", "faces/places")
    counted = [(each["name"], each["count"]) for each in places["headings"]]
    assert (counted, places["no_heading"]) == ([("XC 2", 4), ("XC 10", 2), ("Álamo", 1), ("Bosque", 1)], 1)


def test_search_ignores_case_accents_and_separators_and_follows_an_edit(geologist):
    add(geologist, "F012", "1200", "Galería Ñusta")
    add(geologist, "F112", "1200", "ODN")
    renamed = add(geologist, "IMG_2041")
    geologist.ok("PUT", f"faces/{renamed}", {"name": "Ольга 5", "level": "450", "heading": "Gal 340E"})
    expected = {
        "GALERIA nusta": ["F012"],
        "ñus": ["F012"],
        "12": ["F012"],
        "1200": ["F012", "F112"],
        "odn-1200": ["F112"],
        "img_2041": ["Ольга 5"],
        "ОЛЬГА gal340e": ["Ольга 5"],
        "odn 450": [],
        "%": [],
    }
    assert {typed: names(geologist, search=typed) for typed in expected} == expected


def test_filters_combine_and_the_counts_follow_them(geologist):
    geologist.submit(add(geologist, "one", "450", "ODN"))
    for face in (("two", "450", "ODN"), ("three", "450", "ODS"), ("four", "475", "ODN"), ("five",)):
        add(geologist, *face)
    add(geologist, "six", kind="core")
    heading = geologist.ok("GET", "faces/places")["headings"][0]

    assert names(geologist, level=heading["level_id"], state="uploaded") == ["two", "three"]
    assert names(geologist, no_heading=True, kind="face") == ["five"]
    counts = geologist.ok("GET", "faces", {"heading": heading["id"], "state": "uploaded"})["counts"]
    assert (counts["uploaded"], counts["in_review"]) == (1, 1)
    in_review = geologist.ok("GET", "faces/places", {"state": "in_review"})
    assert in_review == {"headings": [heading | {"count": 1}], "no_heading": 0}


def test_capture_dates_are_days_at_the_mine(geologist):
    late, early, before = "IMG_20250304_235900", "IMG_20250304_000000", "IMG_20250303_235959"
    for name in (early, late, before, "undated"):
        add(geologist, name)
    assert names(geologist, captured_from="2025-03-04", captured_to="2025-03-04") == [early, late]
    assert names(geologist, captured_from="2025-03-05") == ["undated"]
    assert names(geologist, order="captured") == ["undated", late, early, before]


def test_my_work_is_what_i_added_drew_on_or_submitted_with_rejections_first(geologist, reviewer):
    rejected, in_review, drawn, _ = (add(reviewer, name) for name in ("rejected", "in review", "drawn", "theirs"))
    geologist.submit(rejected)
    reviewer.reject(rejected)
    geologist.save(drawn)
    add(geologist, "added")
    geologist.submit(in_review)
    assert names(geologist, my_work=True, order="urgency") == ["rejected", "added", "drawn", "in review"]


@pytest.mark.parametrize(
    "query", [{"heading": "ODN"}, {"order": "size"}, {"captured_to": "9999-12-31"}, {"search": "\0"}]
)
def test_a_bad_filter_is_named(geologist, query):
    assert geologist.call("GET", "faces", query).json()["fields"].keys() == query.keys()


def test_the_migration_lists_the_faces_of_an_older_site(geologist):
    for face in (("frente 10", "450", "Galería"), ("frente 9", "450", "Galería"), ("stray",)):
        add(geologist, *face)
    Listing.objects.all().delete()
    importlib.import_module("lithoface.photos.migrations.0003_list_faces").list_faces(apps, None)
    assert names(geologist, search="galeria") == ["frente 9", "frente 10"]
    assert names(geologist, search="stray") == ["stray"]
