import uuid

from lithoface.maps.bulk import MOST_FACES
from lithoface.mines.services import create_mine
from tests.support import Person


def test_faces_move_together_and_keep_their_names(geologist):
    moved = [geologist.upload(), geologist.upload(heading="Sur")]
    geologist.upload(heading="Sur")
    outcome = geologist.ok("POST", "faces/move", {"ids": [*moved, moved[0]], "level": "450", "heading": "ODN"})
    assert outcome == {"done": moved, "refused": []}
    found = geologist.ok("GET", "faces", {"search": "odn", "oldest_first": True})["results"]
    assert [(face["id"], face["name"], face["level"]) for face in found] == [(each, "face", "450") for each in moved]


def test_each_face_that_cannot_be_submitted_says_why(geologist, reviewer):
    drawn, empty, in_review, rejected, theirs = faces = [geologist.upload() for _ in range(5)]
    geologist.save(drawn)
    geologist.submit(in_review)
    geologist.submit(rejected)
    reviewer.reject(rejected)
    reviewer.save(theirs)

    outcome = geologist.ok("POST", "faces/submit", {"ids": faces[::-1]})
    assert (outcome["done"], geologist.map(drawn)["state"]) == ([drawn], "in_review")
    reasons = {each["id"]: each["message"] for each in outcome["refused"]}
    expected = {empty: "is empty", in_review: "is in review", rejected: "not changed", theirs: "reviewer drew"}
    assert reasons.keys() == expected.keys()
    assert all(words in reasons[face] for face, words in expected.items())


def test_a_face_of_another_mine_is_left_alone(geologist, person):
    face, other = geologist.upload(), create_mine("Other")
    outsider = Person(person("administrator", of=other).user, other)
    outcome = outsider.ok("POST", "faces/move", {"ids": [face], "heading": "ODN"})
    assert (outcome["done"], outcome["refused"][0]["message"]) == ([], "This mine has no such face.")
    assert (geologist.ok("GET", f"faces/{face}")["heading"], outsider.ok("GET", "headings")) == ("", [])


def test_too_large_a_selection_is_told_the_limit(geologist):
    ids = [str(uuid.uuid4()) for _ in range(MOST_FACES + 1)]
    assert str(MOST_FACES) in geologist.call("POST", "faces/submit", {"ids": ids}).json()["fields"]["ids"]
