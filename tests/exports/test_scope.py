import pytest

from lithoface.exports import scope as scope_module
from lithoface.exports.scope import Scope
from lithoface.mines.models import Heading, Level
from tests.drafted import give_draft
from tests.support import TWO_DOMAINS, document, rectangle, standing_maps

ONE_DOMAIN = document(rectangle(0, 0, 96, 64, class_id=3))


@pytest.fixture
def accepted(geologist, reviewer):
    def face(**place):
        face_id = geologist.upload(**place)
        geologist.submit(face_id)
        reviewer.accept(face_id)
        return face_id

    return face


def withdraw(reviewer, face):
    reviewer.ok("POST", f"faces/{face}/withdraw", {"revision": reviewer.map(face)["parent"], "reason": "Wrong face."})


def test_only_standing_maps_are_exported_unless_the_others_are_asked_for(mine, geologist, reviewer, accepted):
    standing, withdrawn, redrawn = accepted(), accepted(), accepted()
    withdraw(reviewer, withdrawn)
    geologist.ok("POST", f"faces/{redrawn}/reopen", {"reason": "Breccia."})
    geologist.submit(redrawn, ONE_DOMAIN)
    drawn, submitted, drafted, _unmapped = (geologist.upload() for _ in range(4))
    geologist.save(drawn)
    geologist.submit(submitted)
    give_draft(drafted, TWO_DOMAINS)

    assert {each.revision_id for each in Scope(mine).maps()} == {each.pk for each in standing_maps(mine)}
    everything = list(Scope(mine, with_unaccepted=True).maps())
    assert {str(each.face_id): each.status for each in everything} == {
        standing: "accepted",
        redrawn: "accepted",
        drawn: "unaccepted_uploaded",
        submitted: "unaccepted_in_review",
        drafted: "unaccepted_drafted",
    }
    assert {len(each.document.regions) for each in everything} == {2}
    assert all(each.stem.endswith("-unaccepted") != each.is_accepted for each in everything)


def test_a_scope_is_a_level_a_heading_or_a_face(mine, accepted, monkeypatch):
    monkeypatch.setattr(scope_module, "BATCH", 2)
    faces = [accepted(level=level, heading=heading) for level, heading in (("2", "C"), ("1", "B"), ("1", "A"))]

    def held(**chosen):
        return [faces.index(str(each.face_id)) for each in Scope(mine, **chosen).maps()]

    assert held() == [2, 1, 0]
    assert held(level=Level.objects.get(name="1")) == [2, 1]
    assert held(heading=Heading.objects.get(name="B")) == [1]
    assert held(face=mine.faces.get(pk=faces[0])) == [0]


def test_each_pass_gives_the_same_maps(mine, reviewer, accepted):
    first = accepted()
    scope = Scope(mine)
    before = list(scope.maps())
    withdraw(reviewer, first)
    accepted()
    assert list(scope.maps()) == before
