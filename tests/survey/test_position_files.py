from tests.survey.surveyor import EAST, LEVEL, NORTH, STATIONS, at


def listed(*rows):
    lines = (f"{name},{heading},{EAST},{NORTH + north},{LEVEL},0,4.8" for name, heading, north in rows)
    return "\n".join(["Face,Heading,X,Y,Z,Azimuth,Width", *lines])


def messages(report):
    return {row["line"]: row["message"] for row in report["rows"]}


def test_rows_find_their_faces_by_name_or_by_number_and_a_list_can_be_imported_again(surveyor):
    first, second = surveyor.face("North drive 01"), surveyor.face("North drive 02")
    table = listed(("NORTH_DRIVE-1", "", 0), ("2", "north drive", 3), ("3", "North drive", 6))
    assert surveyor.preview("positions", table)["counts"]["new"] == 2
    assert surveyor.frame(first) is None
    assert "No face has this name" in messages(surveyor.store("positions", table))[4]
    assert (surveyor.offset(first), surveyor.offset(second)) == ([0, 0, 0], [0, 3, 0])
    third = surveyor.face("North drive 03")
    counts = surveyor.store("positions", table)["counts"]
    assert (counts["unchanged"], counts["new"], surveyor.offset(third)) == (2, 1, [0, 6, 0])
    assert surveyor.causes(first) == ["imported"]


def test_a_spanish_list_of_shots_takes_the_usual_width(surveyor):
    surveyor.store("stations", STATIONS)
    surveyor.ok("PATCH", "survey/conventions", {"width": 4.8})
    face, table = surveyor.face("F1"), "Frente;Estación;Distancia (m)\nF1;S-1;12,5\n"
    surveyor.store("positions", table, anchor="floor")
    assert surveyor.offset(face) == [12.5, 0, 1.6]
    assert surveyor.preview("positions", table, anchor="floor")["counts"]["unchanged"] == 1


def test_a_name_that_two_faces_share_needs_its_heading(surveyor):
    surveyor.face("F1")
    south = surveyor.face("F1", heading="South drive")
    assert "Several faces" in messages(surveyor.preview("positions", listed(("F1", "", 0))))[2]
    surveyor.store("positions", listed(("F1", "South drive", 0)))
    assert surveyor.frame(south)


def test_a_heading_may_run_on_for_any_length_but_a_stray_row_waits_for_confirmation(surveyor):
    surveyor.place(surveyor.face("F0"), at())
    *_, stray = (surveyor.face(f"F{number}") for number in (1, 2, 3))
    table = listed(("F1", "", 80), ("F2", "", 160), ("F3", "", 1160))
    assert messages(surveyor.store("positions", table)) == {
        2: "",
        3: "",
        4: 'It lies 1000 m from the other faces of "North drive". Check its position and its heading.',
    }
    assert surveyor.frame(stray) is None
    surveyor.store("positions", table, is_confirmed=True)
    assert surveyor.offset(stray) == [0, 1160, 0]
