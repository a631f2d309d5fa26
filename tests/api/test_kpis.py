from datetime import date, datetime

import pytest

from lithoface.geometry.document import Document
from lithoface.kpis.selectors import kpis
from lithoface.maps.imports import record_import
from lithoface.maps.models import Event, Face
from lithoface.photos.models import Photo
from tests.support import TWO_DOMAINS


def lima(day_and_time):
    return datetime.fromisoformat(f"2026-03-{day_and_time}-05:00")


@pytest.fixture
def play(geologist, reviewer):
    def face_with(uploaded, *decisions, taken=None):
        face = geologist.upload()
        Face.objects.filter(pk=face).update(created_at=lima(uploaded))
        Photo.objects.filter(face=face).update(taken_at=taken)
        for decide, at in decisions:
            if geologist.map(face)["state"] == "accepted":
                geologist.ok("POST", f"faces/{face}/reopen")
            geologist.submit(face)
            getattr(reviewer, decide)(face)
            Event.objects.filter(pk=Event.objects.last().pk).update(at=lima(at))

    return face_with


def test_figures_worked_out_by_hand(mine, play):
    play("02T08:00", ("accept", "02T10:00"), taken=lima("02T06:00"))  # 4 h from capture
    play("02T08:00", ("reject", "02T12:00"), ("accept", "04T08:00"))  # 48 h, with no camera time
    play("02T21:00", ("accept", "02T23:00"), taken=lima("02T21:00").replace(year=2001))  # 2 h: the clock is wrong
    play("04T08:00", taken=lima("04T07:00"))  # still open

    found = kpis(mine, days=3, now=lima("04T20:00"))

    assert (found.total.accepted, found.total.rejected, found.total.acceptance_rate) == (3, 1, 0.75)
    assert (found.total.median_hours, found.total.p90_hours, found.open_faces) == (4, pytest.approx(39.2), 1)
    # 23:00 in Lima is the next day in UTC, and the empty day has no rate rather than a rate of 0.
    assert [(day.start.day, day.acceptance_rate, day.median_hours) for day in found.series] == [
        (2, 2 / 3, 3),
        (3, None, None),
        (4, 1, 48),
    ]


def test_a_revised_map_is_another_decision_but_not_another_cycle(mine, play):
    play("02T08:00", ("accept", "02T10:00"), ("accept", "20T10:00"))
    found = kpis(mine, days=90, now=lima("21T10:00"))
    assert (found.total.accepted, found.total.cycle_hours, found.step) == (2, [2], "week")
    assert [week.start for week in found.series if week.accepted] == [date(2026, 3, 2), date(2026, 3, 16)]


def test_imported_labels_stay_out(geologist, person):
    record_import(Face.objects.get(pk=geologist.upload()), None, Document.from_json(TWO_DOMAINS), None)
    total = person("manager").ok("GET", "kpis")["total"]
    assert (total["accepted"], total["acceptance_rate"], total["median_hours"]) == (0, None, None)
