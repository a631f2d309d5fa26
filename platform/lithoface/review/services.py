"""A reviewer's decisions. Each names the revision that they saw."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Forbidden
from lithoface.common.messages import translatable
from lithoface.maps.models import EventKind, Face, Revision, RevisionKind, State
from lithoface.maps.states import add_revision, lock, move, require_state

ACCEPTED_BY_AUTHOR = translatable("Accepted by its author.")


@transaction.atomic
def accept(face: Face, reviewer: User, revision: UUID) -> None:
    submission = _submission(face, revision)
    is_own = submission.author == reviewer
    if is_own and not face.mine.allows_self_review:
        raise Forbidden(gettext("You submitted this map, so somebody else must accept it."))
    face.accepted = add_revision(face, RevisionKind.ACCEPTED, submission, author=reviewer, document=submission.document)
    move(face, State.ACCEPTED, EventKind.ACCEPTED, reviewer, ACCEPTED_BY_AUTHOR if is_own else "")


@transaction.atomic
def reject(face: Face, reviewer: User, revision: UUID, reason: str) -> None:
    _submission(face, revision)
    move(face, State.REJECTED, EventKind.REJECTED, reviewer, reason)


def _submission(face: Face, seen: UUID) -> Revision:
    lock(face)
    require_state(face, [State.IN_REVIEW], gettext("reviewed now"))
    if face.latest is None or face.latest.pk != seen:
        raise Conflict(gettext("This map was submitted again after you opened it. Look at the new one first."))
    return face.latest
