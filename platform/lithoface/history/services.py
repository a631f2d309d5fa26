"""Taking an accepted map back."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.maps.models import EventKind, Face, State
from lithoface.maps.states import WrongState, lock, move


@transaction.atomic
def withdraw(face: Face, actor: User, revision: UUID, reason: str) -> None:
    """`revision` is the accepted map that the actor saw. A new map that is under way goes on undisturbed."""
    lock(face)
    if face.accepted_id != revision:
        raise WrongState(_why_it_does_not_stand(face, revision))
    face.accepted = None
    state = State.WITHDRAWN if face.state == State.ACCEPTED else face.state
    move(face, state, EventKind.WITHDRAWN, actor, reason, revision_id=revision)


def _why_it_does_not_stand(face: Face, revision: UUID) -> str:
    events = face.events.filter(revision=revision)
    if earlier := events.filter(kind=EventKind.WITHDRAWN).first():
        return gettext("%(name)s has already withdrawn this map.") % {"name": earlier.actor}
    if events.filter(kind=EventKind.SUPERSEDED).exists():
        return gettext("Another map has superseded this one since you opened it. Look at the new one first.")
    return gettext("Only the accepted map of a face can be withdrawn.")
