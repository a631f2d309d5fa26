import pytest

from lithoface.survey.signals import frame_changed
from tests.support import TWO_DOMAINS
from tests.survey.surveyor import EAST, LEVEL, NORTH, STATIONS, at

ADVANCE = {"method": "advance", "advance": 3}
SHOT = {"method": "station", "station": "s-1", "distance": 10, "width": 4.8}
OUTLINED = {**TWO_DOMAINS, "outline": [[8, 16], [56, 16], [56, 48], [8, 48]]}


@pytest.fixture
def heard():
    faces = []

    def listen(face, placement, **_):
        faces.append((str(face.pk), placement is not None))

    frame_changed.connect(listen)
    yield faces
    frame_changed.disconnect(listen)


@pytest.fixture
def drive(surveyor):
    """A surveyed face, and two provisional ones beyond it."""
    faces = [surveyor.face(f"face {number}") for number in (1, 2, 3)]
    for face, measured in zip(faces, (at(), ADVANCE, ADVANCE), strict=True):
        surveyor.place(face, measured)
    return faces


def test_a_point_keeps_its_millimetres_and_the_left_of_a_face_seen_looking_north_is_west(surveyor):
    face = surveyor.face()
    assert surveyor.frame(face) is None
    surveyor.place(face, at())
    assert surveyor.frame(face).origin == (EAST, NORTH, LEVEL)
    assert surveyor.frame(face).pixels_to_grid([0, 32]) == pytest.approx([EAST - 2.4, NORTH, LEVEL], abs=1e-6)


@pytest.mark.parametrize(
    ("spot", "offset"),
    [({"anchor": "floor"}, [0, 0, 1.6]), ({"anchor": "back"}, [0, 0, -1.6]), ({"pixel": [8, 32]}, [2, 0, 0])],
)
def test_the_measured_point_need_not_be_the_middle_of_the_face(surveyor, spot, offset):
    surveyor.place(face := surveyor.face(), at(**spot))
    assert surveyor.offset(face) == offset


def test_a_shot_from_a_station_follows_its_azimuth_and_plunge_and_the_face_stays_vertical(surveyor):
    surveyor.store("stations", STATIONS)
    placement = surveyor.place(face := surveyor.face(), {**SHOT, "plunge": -30})
    assert surveyor.offset(face) == [8.66, 0, -5]
    assert (placement["frame"]["azimuth"], placement["frame"]["tilt"]) == (90, 0)


def test_a_revised_station_moves_its_faces_and_those_beyond_and_leaves_the_drawing_alone(surveyor):
    surveyor.store("stations", STATIONS)
    first, second = surveyor.face("1"), surveyor.face("2")
    surveyor.place(first, SHOT)
    surveyor.place(second, ADVANCE)
    drawn = surveyor.submit(first)
    report = surveyor.store("stations", f"ID,X,Y,Z\nS-1,{EAST},{NORTH + 0.25},{LEVEL}")
    assert "0.250 m" in report["rows"][0]["message"]
    assert (surveyor.offset(first), surveyor.offset(second)) == ([10, 0.25, 0], [13, 0.25, 0])
    assert surveyor.causes(first) == ["station_revised", "entered"]
    assert surveyor.map(first) == drawn
    (station,) = surveyor.ok("GET", "survey/stations")["results"]
    assert surveyor.call("DELETE", f"survey/stations/{station['id']}").status_code == 409


def test_provisional_faces_follow_a_new_survey_until_they_have_their_own(surveyor, drive, heard):
    assert surveyor.offset(drive[2]) == [0, 6, 0]
    surveyor.place(drive[0], at(east=1, azimuth=90))
    assert surveyor.offset(drive[2]) == [7, 0, 0]
    assert heard == [(face, True) for face in drive]
    assert surveyor.causes(drive[2]) == ["previous_moved", "entered"]
    assert not surveyor.place(drive[1], at(north=2))["is_provisional"]
    surveyor.place(drive[0], at())
    assert surveyor.offset(drive[2]) == [0, 5, 0]
    counts = surveyor.ok("GET", "survey/positions", {"status": "provisional"})["counts"]
    assert counts == {"unplaced": 0, "provisional": 1, "surveyed": 2}


def test_removing_a_placement_takes_the_provisional_ones_along_and_keeps_the_history(surveyor, drive, heard):
    surveyor.ok("DELETE", f"faces/{drive[1]}/placement")
    assert heard == [(drive[1], False), (drive[2], False)]
    assert [face["id"] for face in surveyor.ok("GET", "survey/positions", {"status": "unplaced"})["results"]] == drive[
        1:
    ]
    assert surveyor.causes(drive[2]) == ["removed", "entered"]


def test_a_face_cannot_be_placed_from_one_that_is_placed_from_it(surveyor, drive):
    assert "itself placed from" in surveyor.refusal(drive[0], {**ADVANCE, "previous": drive[2]})["message"]


def test_the_same_survey_again_is_no_new_version(surveyor):
    face = surveyor.face()
    assert surveyor.place(face, at()) == surveyor.place(face, at())


def test_the_width_spans_an_outline_that_is_drawn_after_the_survey(surveyor):
    surveyor.place(face := surveyor.face(), at())
    surveyor.submit(face, OUTLINED)
    assert surveyor.frame(face).pixels_to_face([[8, 16], [56, 48]]).round(6).tolist() == [[-2.4, 1.6], [2.4, -1.6]]
    assert surveyor.causes(face) == ["outline_changed", "entered"]


def test_a_placement_tells_the_width_that_any_outline_will_span(surveyor):
    first, second, unplaced = (surveyor.face(name) for name in ("1", "2", "3"))
    surveyor.place(first, at())
    surveyor.place(second, ADVANCE)
    widths = [surveyor.ok("GET", f"faces/{face}/placement")["width"] for face in (first, second, unplaced)]
    assert widths == [4.8, pytest.approx(4.8), None]


def test_a_face_is_accepted_before_it_is_placed(surveyor, geologist):
    geologist.submit(face := surveyor.face(), OUTLINED)
    accepted = surveyor.accept(face)
    assert surveyor.ok("GET", "survey/positions", {"status": "unplaced"})["results"][0]["is_accepted"]
    surveyor.place(face, at())
    assert surveyor.frame(face).homography[0][0] == pytest.approx(0.1)
    assert surveyor.map(face) == accepted


@pytest.mark.parametrize(
    ("measured", "cause"),
    [
        (at(point=[NORTH, EAST, LEVEL]), "easting and northing seem to be swapped"),
        (at(north=450), '450 m from the other faces of "North drive"'),
    ],
)
def test_a_doubtful_position_names_its_cause_and_is_taken_once_confirmed(surveyor, measured, cause):
    surveyor.place(surveyor.face(), at())
    refusal = surveyor.refusal(face := surveyor.face(), measured)
    assert refusal["code"] == "doubtful"
    assert cause in refusal["message"]
    assert surveyor.frame(face) is None
    assert surveyor.place(face, {**measured, "is_confirmed": True})["version"] == 1


def test_swapped_coordinates_are_noticed_in_a_first_face_and_in_a_local_grid(surveyor):
    assert "swapped" in surveyor.refusal(surveyor.face(), at(point=[NORTH, EAST, LEVEL]))["message"]
    surveyor.store("stations", "ID,X,Y,Z\nA,1000.5,2000.5,100")
    assert "swapped" in surveyor.refusal(surveyor.face(), at(point=[2010, 1005, 100]))["message"]


def test_control_points_place_a_face_unless_they_lie_in_a_line(surveyor):
    def through(*pixels):
        points = [{"pixel": [x, y], "point": [EAST, NORTH - x / 20, LEVEL - y / 20]} for x, y in pixels]
        return {"method": "control_points", "points": points}

    face = surveyor.face()
    assert "in a line" in surveyor.refusal(face, through((0, 0), (20, 10), (40, 20), (80, 40)))["message"]
    placement = surveyor.place(face, through((0, 0), (90, 5), (85, 60), (4, 55)))
    assert placement["frame"]["azimuth"] == pytest.approx(90)
    assert placement["misfit"] < 1e-6


@pytest.mark.parametrize(
    ("measured", "cause"),
    [
        (SHOT, "No station is named"),
        ({"method": "point", "point": [1, 2, 3], "azimuth": 0}, "Give the width"),
        ({"method": "point", "azimuth": 0}, "point: This method needs it"),
        (at(plunge=5), "plunge: This method does not use it"),
        (at(azimuth="NaN"), "azimuth"),
        (ADVANCE, "no previous face"),
    ],
)
def test_a_measurement_that_cannot_place_a_face_says_why(surveyor, measured, cause):
    assert cause in surveyor.refusal(surveyor.face(), measured)["message"]


def test_a_grid_in_feet_gives_frames_in_metres(surveyor):
    first, second = surveyor.face(), surveyor.face()
    surveyor.place(first, at(point=[1000, 2000, 100], width=16))
    surveyor.place(second, {**ADVANCE, "advance": 10})
    surveyor.ok("PATCH", "survey/conventions", {"units": "feet"})
    assert surveyor.frame(second).origin == pytest.approx((304.8, 612.648, 30.48))
    assert surveyor.frame(second).pixels_to_face([96, 32])[0] == pytest.approx(8 * 0.3048)
