"""The 3D model follows the maps that stand, and foretells the next face."""

import numpy as np
import pytest

from lithoface.geometry.document import Document
from lithoface.jobs.models import Job, JobKind
from lithoface.jobs.services import cancel
from lithoface.maps.imports import record_import
from lithoface.maps.models import Face
from lithoface.mines.classes import merge_domain
from lithoface.mines.services import update_mine
from lithoface.model3d import building, services
from lithoface.model3d.models import Change, Chunk
from lithoface.model3d.selectors import surfaces_of
from lithoface.model3d.tasks import build
from lithoface.survey.models import Conventions
from tests.model3d.drive import ANDESITE, BRECCIA, VEIN, Drive, veined, volumes
from tests.survey.surveyor import EAST, NORTH, at

# The faces are 4.8 by 3.2 m, and the model runs 1 m beyond their edges.
VEIN_A_METRE = 0.2 * 5.2


@pytest.fixture
def drive(geologist, reviewer, django_capture_on_commit_callbacks):
    return Drive(geologist, reviewer, django_capture_on_commit_callbacks)


def builds():
    return Job.objects.filter(kind=JobKind.BUILD)


def test_a_burst_of_acceptances_makes_one_version_with_the_vein_to_the_west(drive, mine, geologist):
    first, second = drive.add(0, veined()), drive.add(3, veined())
    assert (builds().count(), geologist.ok("GET", "model/builds")["is_updating"]) == (1, True)

    version = drive.work()
    assert (version["number"], version["faces"], geologist.ok("GET", "model/builds")["is_updating"]) == (1, 2, False)
    assert volumes(version)[VEIN] == volumes(version, "change")[VEIN] == pytest.approx(11 * VEIN_A_METRE, rel=0.05)
    assert {(each["cause"], each["face_id"]) for each in version["changes"]} >= {("accepted", first)}
    vein = drive.surfaces(second)[VEIN]
    east, north = (vein.vertices[:, :2] - (EAST, NORTH)).T
    assert set(east.round(2)) == {-0.9, -0.7}
    assert (north.min(), north.max()) == pytest.approx((1.5, 7), abs=0.001)
    from_face = np.abs(north[vein.triangles].mean(axis=1) - 3)
    assert 0 < from_face[vein.observed].max() < 0.25
    assert vein.observed.mean() < 0.2
    [block] = surfaces_of(mine, Face.objects.filter(pk=second))
    assert (block.surfaces[1].vertices == vein.vertices).all()


def test_the_scene_says_who_signed_each_face_and_is_narrowed_by_heading(drive, geologist):
    signed, waiting = drive.add(0, veined()), drive.add(0, heading="Crosscut", east=50)
    drive.work()
    faces = drive.scene()
    assert (faces[signed]["author"], faces[signed]["reviewer"]) == ("geologist", "reviewer")
    assert np.array(faces[signed]["corners"])[0, :2] == pytest.approx([EAST - 2.4, NORTH], abs=0.001)
    assert (faces[waiting]["revision"], faces[waiting]["mesh"]) == (None, None)
    assert list(drive.scene(level="4120", heading="CROSSCUT")) == [waiting]
    assert [each["heading"] for each in geologist.ok("GET", "model/places")] == ["Crosscut", "North drive"]
    assert geologist.call("GET", "model/scene", {"build": 2}).status_code == 404


def test_a_scene_too_large_to_open_whole_holds_the_newest_faces_or_the_heading_of_one_that_is_asked_for(drive):
    old = [drive.add(number, heading="Crosscut", east=50) for number in range(2)]
    new = [drive.add(number) for number in range(2, 5)]
    assert list(drive.scene(limit=2)) == old
    assert list(drive.scene(limit=2, newest=True)) == new[1:]
    assert list(drive.scene(limit=3, newest=True, face=old[0])) == [*old, new[-1]]
    assert list(drive.scene(limit=1, newest=True, face=old[0])) == old[:1]


def test_a_new_face_rebuilds_only_its_neighbours_and_withdrawing_it_brings_the_old_chunks_back(drive):
    faces = [drive.add(north, veined()) for north in (0, 3, 6, 9)]
    before, meshes = drive.work(), {face: shown["mesh"] for face, shown in drive.scene().items()}

    newest = drive.add(12, veined(40))
    after = drive.work()
    assert (after["faces"], after["rebuilt"]) == (5, 3)
    assert volumes(after, "change")[VEIN] == pytest.approx(3 * VEIN_A_METRE, rel=0.15)
    assert [drive.scene()[face]["mesh"] == meshes[face] for face in faces] == [True, True, False, False]
    assert {face: shown["mesh"] for face, shown in drive.scene(build=1).items()} == meshes | {newest: None}

    stored = Chunk.objects.count()
    drive.withdraw(newest)
    assert (volumes(drive.work()), Chunk.objects.count()) == (volumes(before), stored)


def test_a_face_joins_the_model_when_it_is_placed_and_moves_with_each_survey(drive, geologist):
    face = drive.add(None, veined())
    assert (builds().count(), Change.objects.count()) == (0, 0)
    for east in (0, 2):
        drive.place(face, at(east))
        assert [each["cause"] for each in drive.work()["changes"]] == ["moved"]
        assert drive.surfaces(face)[VEIN].vertices[:, 0].min() == pytest.approx(EAST + east - 0.9, abs=0.01)
    with drive.committing(execute=True):
        geologist.ok("DELETE", f"faces/{face}/placement")
    gone = drive.work()
    assert (gone["faces"], volumes(gone)) == (0, {ANDESITE: 0, VEIN: 0})


def test_imports_and_merges_reach_the_model_and_a_placed_face_with_no_map_makes_no_version(drive, mine):
    face = drive.add(0)
    assert (drive.work(), Change.objects.count()) == (None, 0)
    with drive.committing(execute=True):
        record_import(Face.objects.get(pk=face), None, Document.from_json(veined(right_rock=BRECCIA)), None)
    apart = volumes(drive.work())
    with drive.committing(execute=True):
        merge_domain(mine.classes.get(name="Breccia"), ANDESITE)
    merged = volumes(drive.work())
    assert (merged[ANDESITE], merged[BRECCIA]) == pytest.approx((apart[ANDESITE] + apart[BRECCIA], 0), abs=0.1)


def test_a_map_accepted_during_a_build_gets_a_build_of_its_own(drive, monkeypatch):
    drive.add(0, veined())
    late, make_chunk = drive.add(3), building.make_chunk

    def interrupted(*arguments):
        monkeypatch.undo()
        drive.accept(late, veined())
        return make_chunk(*arguments)

    monkeypatch.setattr(building, "make_chunk", interrupted)
    assert [drive.work()["faces"], drive.work()["faces"]] == [1, 2]


def test_a_failed_build_says_why_and_loses_nothing_and_a_forgotten_one_is_found(drive, geologist, monkeypatch):
    drive.add(0, veined())
    builds().delete()
    services.queue_forgotten()
    with monkeypatch.context() as patch:
        patch.setattr(building, "store", lambda *_: open("/no/such/folder"))  # noqa: PTH123, SIM115
        build(str(builds().get().pk))
    services.queue_forgotten()
    status = geologist.ok("GET", "model/builds")
    assert ("No such file" in status["problem"], status["count"], builds().count()) == (True, 0, 1)

    with drive.committing(execute=True):
        geologist.ok("POST", "model/builds")
    cancel(builds().first())
    assert geologist.ok("GET", "model/builds")["problem"] == "The last build was cancelled."
    with drive.committing(execute=True):
        geologist.ok("POST", "model/builds")
    assert (drive.work()["faces"], geologist.ok("GET", "model/builds")["problem"]) == (1, "")


def test_the_forecast_carries_the_trend_on_and_never_reads_the_faces_own_map(drive, geologist, reviewer):
    assert geologist.ok("GET", f"faces/{drive.add(None)}/forecast")["status"] == "unplaced"
    behind = [drive.add(north, veined(left)) for north, left in ((0, 30), (3, 34))]
    drive.work()
    assert geologist.ok("GET", f"faces/{drive.add(30, heading='Far')}/forecast")["status"] == "no_neighbours"
    face = drive.add(None)
    drive.place(face, {"method": "advance", "previous": behind[1], "advance": 3, "width": 4.8})
    forecast = geologist.ok("GET", f"faces/{face}/forecast")
    assert (forecast["is_provisional"], [each["id"] for each in forecast["sources"]]) == (True, behind)
    walls = sorted(np.mean(each["points"], axis=0)[0] for each in forecast["contacts"])
    assert walls == pytest.approx([38, 42], abs=0.6)

    geologist.submit(face, veined(26))
    [departure] = reviewer.ok("GET", f"faces/{face}/forecast")["departures"]
    assert departure["words"] == "Vein 0.6 m left of forecast"
    # Stored directly, since through the service other units would shrink the faces too.
    Conventions.objects.update(units="feet")
    [in_feet] = reviewer.ok("GET", f"faces/{face}/forecast")["departures"]
    assert (in_feet["words"], in_feet["metres"]) == ("Vein 2.0 ft left of forecast", departure["metres"])
    Conventions.objects.update(units="metres")
    assert (departure["point"][0], departure["forecast_point"][0]) == pytest.approx((28, 40), abs=1)
    with drive.committing(execute=True):
        reviewer.accept(face)
    assert drive.work()["faces"] == 3
    assert geologist.ok("GET", f"faces/{face}/forecast") == forecast


def test_nothing_made_from_a_face_reaches_somebody_who_owes_it_a_second_opinion(drive, mine, person):
    sam, neighbour, far = person("geologist", "sam"), drive.add(0, veined()), drive.add(40, veined())
    update_mine(mine, second_opinion_percent=100)
    blind = drive.add(3, veined())
    following = drive.add(6)
    drive.work()
    seen = {face["id"]: face for face in sam.ok("GET", "model/scene")["faces"]}
    assert [bool(seen[face]["mesh"]) for face in (blind, neighbour, far)] == [False, False, True]
    assert seen[blind]["author"] is None
    assert sam.call("GET", drive.scene()[neighbour]["mesh"]["url"]).json()["code"] == "blind"
    assert [str(block.face_id) for block in surfaces_of(mine, user=sam.user)] == [far]
    assert [each["id"] for each in sam.ok("GET", f"faces/{following}/forecast")["sources"]] == [neighbour]
    assert blind not in {each["face_id"] for each in sam.ok("GET", "model/builds")["results"][0]["changes"]}
