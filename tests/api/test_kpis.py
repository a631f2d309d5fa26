"""Every expected figure is worked out by hand, from the history in tests/kpi_history.py."""

import csv
import io
from datetime import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from openpyxl import load_workbook
from pytest import approx

from lithoface.geometry.document import Document
from lithoface.maps.faces import describe_face
from lithoface.maps.imports import record_import
from lithoface.maps.models import Event, Face
from lithoface.model3d.building import catch_up
from lithoface.opinions.models import SecondOpinion
from tests.kpi_history import MOVED_CONTACT, History, play_four_days, santiago
from tests.support import TWO_DOMAINS
from tests.survey.surveyor import at

MOVED_IOU = (40 / 52 + 44 / 56) / 2


@pytest.fixture
def history(mine, geologist, reviewer, monkeypatch):
    mine.time_zone = "America/Santiago"
    mine.save()
    history = History(geologist, reviewer)
    monkeypatch.setattr("django.utils.timezone.datetime", history.clock)
    return history


@pytest.fixture
def manager(person):
    return person("manager")


@pytest.fixture
def faces(manager, history):
    return play_four_days(history)


def kpis(manager, **query):
    return manager.ok("GET", "kpis", {"days": 4, **query})


def listed(manager, *tags, **query):
    return manager.ok("GET", "kpis/faces", {"days": 4, "of": tags, **query})["results"]


def names(rows):
    return [row["name"] for row in rows]


def by_tag(rows, *keys):
    return {row["tags"][-1]: tuple(row[key] for key in keys) for row in rows}


def counts(rows):
    return {row["tags"][-1]: row["count"] for row in rows if row["count"]}


def values(report):
    return {name: headline["value"] for name, headline in report["headlines"].items()}


def test_the_time_to_the_3d_model_takes_in_the_wait_for_a_survey(mine, manager, history, faces):
    history.geologist.ok("PUT", f"faces/{faces['waiting']}/placement", at(north=50))
    history.submit(faces["waiting"])
    history.decide("accept", faces["waiting"])
    history.at("06 20:30")
    catch_up(mine)
    history.geologist.ok("PUT", f"faces/{faces['resubmitted']}/placement", at())
    history.at("06 21:00")
    catch_up(mine)
    # A later survey moves the map, which had arrived already.
    history.at("06 22:00").geologist.ok("PUT", f"faces/{faces['waiting']}/placement", at(north=51))
    catch_up(mine)

    headlines = values(kpis(manager))
    assert (headlines["hours_to_3d"], headlines["awaiting_3d"]) == ((0.5 + 37) / 2, 2)
    assert [(row["name"], row["hours_to_3d"]) for row in listed(manager, "in_3d")] == [
        ("resubmitted", 37),
        ("waiting", 0.5),
    ]
    assert names(listed(manager, "awaiting_3d")) == ["offline", "plain"]
    table = manager.call("GET", "kpis/export", {"days": 4, "file": "csv", "table": "faces", "of": "in_3d"})
    rows = csv.DictReader(io.StringIO(table.content.decode("utf-8-sig")))
    assert [row["Acceptance to 3D model (h)"] for row in rows] == ["37.0", "0.5"]


def test_the_headlines_and_the_decisions(manager, faces):
    report = kpis(manager)
    assert values(report) == approx(
        {
            "acceptance_rate": 4 / 6,
            "first_pass_rate": 3 / 5,
            "too_quick_share": 1 / 3,
            "median_hours": 5,
            "p90_hours": 6 + 0.7 * (25 - 6),
            "hands_on_hours": 0.5,
            "hours_to_3d": None,
            "awaiting_3d": 3,
            "faces_a_day": 1,
            "open_faces": 1,
            "oldest_open_hours": 24,
            "changed_share": (0 + 12 / 96) / 2,
            "draft_iou": (1 + MOVED_IOU) / 2,
            "agreement": None,
        }
    )
    # Wilson: (2/3 + 1.96²/12 ± 1.96 √(2/54 + 1.96²/144)) / (1 + 1.96²/6).
    interval = report["total"]["acceptance"]
    assert (interval["low"], interval["high"]) == approx((0.3000, 0.9032), abs=1e-4)
    assert by_tag(report["outcomes"], "unchanged", "corrected", "rejected") == {
        "with_draft": (1, 1, 1),
        "without_draft": (2, 0, 1),
        "decision": (3, 1, 2),
    }
    assert counts(report["reasons"]) == {"contact": 1, "missing": 1}
    assert counts(report["caveats"]) == {"too_quick": 1, "untimed": 1, "withdrawal": 1, "from_upload": 2}
    assert counts(report["open_by_state"] + report["open_by_age"]) == {"rejected": 1, "under_3_days": 1}


def test_stages_add_up_to_the_cycle_and_what_was_not_timed_is_not_zero(manager, faces):
    report = kpis(manager)
    assert {row["tags"][0]: row["mean_hours"] * 4 for row in report["stages"]} == approx(
        {
            "uploading": 2 + 3,
            "drafting": 0.5 + 0.5,
            "awaiting_geologist": 1 + 7,
            "editing": 0.5 + 2,
            "mapping_untimed": 1,
            "awaiting_reviewer": 1.75 + 14.5 + 0.999,
            "reviewing": 0.25 + 1 + 0.001,
            "review_untimed": 1,
        }
    )
    assert report["total"]["cycle"]["mean"] == approx((6 + 2 + 25 + 4) / 4)
    medians = {
        row["tags"][-1]: [row[key]["median"] for key in ("cycle", "hands_on", "waiting")] for row in report["methods"]
    }
    assert medians == {
        "with_draft": [15.5, 0.75, 14.75],
        "assisted": approx([4, 0.401, 3.599]),
        "manual": [2, None, None],
        "cycle": [5, 0.5, 5.5],
    }
    cycles = {row["name"]: row["cycle"] for row in listed(manager, "cycle")}
    assert list(cycles) == ["resubmitted", "plain", "offline", "untimed"]
    assert cycles["untimed"] == {
        "hours": 2,
        "stages": {"mapping_untimed": 1, "review_untimed": 1},
        "hands_on_hours": None,
    }
    assert (cycles["offline"]["stages"]["awaiting_geologist"], cycles["offline"]["stages"]["editing"]) == (0, 0)


def test_days_follow_the_mines_clock_and_an_empty_one_has_no_rate(manager, faces):
    keys = ("start", "accepted", "rejected", "acceptance_rate", "median_hours", "arrivals", "backlog")
    assert [tuple(day[key] for key in keys) for day in kpis(manager)["series"]] == [
        ("2026-04-03", 2, 0, 1, 4, 2, 0),
        ("2026-04-04", 0, 1, 0, None, 1, 1),
        ("2026-04-05", 2, 1, 2 / 3, 14.5, 2, 1),
        ("2026-04-06", 0, 0, None, None, 0, 1),
    ]
    assert names(listed(manager, "backlog", start="2026-04-04", end="2026-04-04")) == ["resubmitted"]
    long = kpis(manager, days=40)
    weeks = [(week["start"], week["end"], week["accepted"]) for week in long["series"]]
    assert (long["step"], weeks[0], weeks[-2:]) == (
        "week",
        ("2026-02-26", "2026-03-01", 0),
        [("2026-03-30", "2026-04-05", 4), ("2026-04-06", "2026-04-06", 0)],
    )
    empty = kpis(manager, start="2026-03-01", end="2026-03-31")
    known = {name: value for name, value in values(empty).items() if value is not None}
    assert known == {"awaiting_3d": 0, "faces_a_day": 0, "open_faces": 1, "oldest_open_hours": 24}


def test_each_count_lists_as_many_faces_and_filters_narrow_them(manager, faces, history, person):
    report = kpis(manager)
    for table in ("outcomes", "reasons", "caveats", "methods", "open_by_state"):
        assert [len(listed(manager, *row["tags"])) for row in report[table]] == [row["count"] for row in report[table]]
    assert names(listed(manager, "decision", offset=1, limit=2)) == ["offline", "resubmitted"]

    places = {(each["level"], each["name"]): each for each in report["choices"]["headings"]}
    assert names(listed(manager, "cycle", level=places["1150", "North"]["level_id"])) == ["offline"]
    assert names(listed(manager, "cycle", heading=places["1200", "South"]["id"])) == ["untimed"]
    assert names(listed(manager, "cycle", model=1)) == ["resubmitted", "plain"]
    rosa = person("geologist", "rosa")
    history.submit(faces["waiting"], by=rosa)
    history.decide("accept", faces["waiting"])
    assert names(listed(manager, "decision", person=rosa.user.pk)) == ["waiting"]
    assert kpis(manager, person=history.reviewer.user.pk)["total"]["acceptance"]["of"] == 7


def test_a_revision_is_another_decision_and_takes_the_score_but_not_the_cycle(manager, faces, history):
    history.at("06 10:00").geologist.ok("POST", f"faces/{faces['plain']}/reopen")
    history.at("06 11:00").submit(faces["plain"])
    assert [(row["name"], row["age_hours"]) for row in listed(manager, "open")] == [("waiting", 15), ("plain", 1)]
    history.at("06 12:00").decide("accept", faces["plain"], document=MOVED_CONTACT)
    total = kpis(manager)["total"]
    assert (total["accepted"], total["cycles"], total["first_pass"]["of"]) == (5, 4, 5)
    assert (total["scored"], total["changed_share"]) == (2, 12 / 96)

    history.decide("withdraw", faces["plain"], reason="Wrong after all.")
    after = kpis(manager)
    assert (after["total"]["accepted"], after["total"]["scored"], after["open_faces"]) == (5, 1, 1)


def test_self_review_and_a_corrected_capture_time_are_counted_and_marked(manager, mine, history):
    mine.allows_self_review = True
    mine.save()
    face = history.at("03 08:00").upload("own")
    history.at("03 09:00").submit(face, by=history.reviewer)
    history.decide("accept", face, document=MOVED_CONTACT)
    describe_face(Face.objects.get(pk=face), "1200", "North", taken_at=santiago("03 05:00"))
    report = kpis(manager)
    assert counts(report["caveats"]) == {"too_quick": 1, "own": 1, "retimed": 1}
    assert (report["total"]["median_hours"], by_tag(report["outcomes"], "corrected")["without_draft"]) == (4, (1,))


def test_imports_and_core_photos_stay_out(manager, history):
    imported, core = history.upload("imported"), history.upload("core")
    record_import(Face.objects.get(pk=imported), None, Document.from_json(TWO_DOMAINS), None)
    history.decide("withdraw", imported, reason="Mislabelled.")
    Face.objects.filter(pk=core).update(kind="core")
    history.submit(core)
    history.decide("accept", core)
    report = kpis(manager)
    assert [report["total"][key] for key in ("accepted", "arrivals", "backlog")] == [0, 0, 0]
    assert counts(report["caveats"]) == {}


def test_agreement_stands_beside_the_drafts_score_on_the_same_faces(manager, mine, faces, person):
    second = person("geologist", "rosa").user
    for name, iou in (("resubmitted", 0.9), ("offline", 0.7)):
        face = Face.objects.get(pk=faces[name])
        finished = {"outcome": "finished", "finished_at": santiago("06 09:00"), "iou": iou}
        SecondOpinion.objects.create(mine=mine, face=face, revision=face.accepted, author=second, **finished)
    report = kpis(manager)
    [model] = report["models"]
    assert values(report)["agreement"] == approx(0.8)
    assert (model["agreement"]["mean"], model["draft_iou_of_opinions"]["mean"]) == approx((0.9, MOVED_IOU))
    assert model["draft_iou"] == approx((1 + MOVED_IOU) / 2)


def test_targets_and_the_threshold_are_the_mines_own(manager, faces):
    targets = {"acceptance_rate": 0.7, "median_hours": 5, "agreement": 0.8, "quick_seconds": 400}
    manager.ok("PUT", "kpis/targets", targets)
    headlines = kpis(manager)["headlines"]
    verdicts = {name: each["is_met"] for name, each in headlines.items() if each["target"] is not None}
    assert verdicts == {"acceptance_rate": False, "median_hours": True, "agreement": None}
    assert names(listed(manager, "too_quick")) == ["offline", "resubmitted"]
    for wrong in ({"acceptance_rate": 70}, {"median_hours": -1}, {"quick_seconds": None}, {"p90_hours": "nan"}):
        assert manager.call("PUT", "kpis/targets", wrong).status_code == 400


@pytest.mark.parametrize("query", [{"start": "2026-04-02"}, {"start": "2001-01-01"}, {"end": "0001-01-01"}])
def test_an_impossible_period_is_refused(manager, history, query):
    assert manager.call("GET", "kpis", query).status_code == 400


def test_more_faces_take_no_more_queries(manager, history):
    def queries():
        with CaptureQueriesContext(connection) as made:
            kpis(manager), listed(manager, "arrival"), manager.call("GET", "kpis/export")
        return len(made)

    history.submit(history.upload("first"))
    with_one = queries()
    play_four_days(history)
    assert queries() <= with_one + 1  # There are people to name now.


def exported(manager, **query):
    response = manager.call("GET", "kpis/export", {"days": 4, **query})
    if query.get("file") == "csv":
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    return load_workbook(io.BytesIO(response.content))


def test_exports_hold_the_figures_and_say_what_is_simulated(manager, faces):
    book = exported(manager)
    assert list(book["Summary"].values)[1] == ("Acceptance rate", approx(4 / 6), 6, None, None)
    head, *rows = book["Faces"].values
    rejection = next(dict(zip(head, row, strict=True)) for row in rows if "A contact is in the wrong place" in row)
    assert (rejection["Face"], rejection["Time"]) == ("resubmitted", datetime.fromisoformat("2026-04-04 23:30"))
    [slow] = exported(manager, file="csv", table="faces", of=["cycle", "corrected"])
    assert (slow["Cycle time (h)"], slow["Upload (h)"], slow["Simulated"]) == ("25.0", "", "")

    Event.objects.filter(face=faces["plain"]).exclude(kind="accepted").update(is_simulated=True)
    assert kpis(manager)["simulated_decisions"] == 0
    assert all("Simulated" in next(sheet.values) for sheet in exported(manager))
    assert all(row["Simulated"] for row in exported(manager, file="csv"))
    assert [row["Face"] for row in exported(manager, file="csv", table="faces") if row["Simulated"]] == ["plain"]


def test_exports_are_in_the_readers_language(manager):
    manager.client.cookies["django_language"] = "es"
    assert exported(manager)["Resumen"]["A2"].value == "Tasa de aceptación"


def test_exports_keep_peoples_text_as_text(manager, history):
    headings = ["=1+1", "-450", "+2", "@SUM(A1)", "{=1+1}", "0450", "<r>&</r>", "https://mine.test", 'Ñ, "sur"']
    for heading in headings:
        history.upload("face", heading=heading)
    cells = exported(manager, table="faces")["Faces"]["C"][1:]
    assert {(cell.value, cell.data_type, cell.hyperlink) for cell in cells} == {(each, "s", None) for each in headings}
    in_csv = {row["Heading"] for row in exported(manager, file="csv", table="faces")}
    assert in_csv == {"'=1+1", "'-450", "'+2", "'@SUM(A1)", *headings[4:]}
