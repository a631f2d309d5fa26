"""Which faces get a second opinion, and from whom. Call these with the face locked."""

from random import SystemRandom

from lithoface.maps.models import Event, EventKind, Face, PhotoKind, Revision
from lithoface.opinions.models import Outcome, SecondOpinion
from lithoface.opinions.selectors import eligible_people

chance = SystemRandom()


def follow(event: Event) -> None:
    if event.kind not in (EventKind.ACCEPTED, EventKind.WITHDRAWN):
        return
    face = event.face
    waiting = face.second_opinions.filter(outcome=Outcome.WAITING)
    # A map of objects alone has no domain to agree on.
    if event.kind == EventKind.WITHDRAWN or not face.accepted or not face.accepted.domain_areas:
        waiting.update(outcome=Outcome.CANCELLED)
    elif _is_picked(face):
        _ask_somebody(face, face.accepted)
    else:
        waiting.update(revision=face.accepted)


def pass_on(opinion: SecondOpinion, outcome: Outcome) -> None:
    """The face stays in the sample, or the hard ones would drop out of it."""
    opinion.outcome = outcome
    opinion.save(update_fields=["outcome"])
    _ask_somebody(opinion.face, opinion.revision)


def _is_picked(face: Face) -> bool:
    """A face has one chance, when its map is first accepted."""
    if face.kind != PhotoKind.FACE or chance.randrange(100) >= face.mine.second_opinion_percent:
        return False
    return face.events.filter(kind__in=(EventKind.ACCEPTED, EventKind.IMPORTED)).count() == 1


def _ask_somebody(face: Face, accepted: Revision) -> None:
    people = eligible_people(face)
    author, outcome = (chance.choice(people), Outcome.WAITING) if people else (None, Outcome.UNASSIGNED)
    face.second_opinions.create(mine_id=face.mine_id, revision=accepted, author=author, outcome=outcome)
