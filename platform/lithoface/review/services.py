"""A reviewer's decisions. Each names the revision that they saw."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext, gettext_lazy

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Forbidden, Refusal
from lithoface.common.messages import translatable
from lithoface.geometry.document import Document
from lithoface.maps.editing import check_map
from lithoface.maps.effort import UNTIMED, Effort
from lithoface.maps.models import EventKind, Face, RejectionReason, Revision, RevisionKind, State
from lithoface.maps.states import WrongState, add_revision, lock, move, require_state

ACCEPTED_BY_AUTHOR = translatable("Accepted by its author.")
# Each of these states is named like the event that leads to it.
DECIDED = {
    State.ACCEPTED.value: gettext_lazy("%(name)s has already accepted this map, and that decision stands."),
    State.REJECTED.value: gettext_lazy("%(name)s has already rejected this map, and that decision stands."),
}


@transaction.atomic
def accept(
    face: Face, reviewer: User, revision: UUID, document: Document | None = None, effort: Effort = UNTIMED
) -> None:
    """With a `document`, accepts that correction of the submission in its place."""
    if document:
        check_map(face, document)
        if document.is_empty():
            raise Refusal(gettext("The map is empty. Reject it instead."))
    submission = _submission(face, revision)
    is_own = submission.author == reviewer
    if is_own and not face.mine.allows_self_review:
        raise Forbidden(gettext("You submitted this map, so somebody else must accept it."))
    if face.accepted:
        reopening = face.events.filter(kind=EventKind.REOPENED).last()
        note = reopening.note if reopening else ""
        move(face, State.IN_REVIEW, EventKind.SUPERSEDED, reviewer, note, revision_id=face.accepted_id)
    content = document.to_json() if document else submission.document
    face.accepted = add_revision(face, RevisionKind.ACCEPTED, submission, author=reviewer, document=content)
    details = {
        "is_own": is_own,
        "is_corrected": document is not None and document != Document.from_json(submission.document),
        **effort.since(submission.created_at),
    }
    move(face, State.ACCEPTED, EventKind.ACCEPTED, reviewer, ACCEPTED_BY_AUTHOR if is_own else "", **details)


@transaction.atomic
def reject(
    face: Face,
    reviewer: User,
    revision: UUID,
    reason: str = "",
    category: str = RejectionReason.OTHER,
    comments: Sequence[dict[str, Any]] = (),
    effort: Effort = UNTIMED,
) -> None:
    """`reason` is in the reviewer's own words, and each comment has a `point` of the photo and a `text`."""
    if category == RejectionReason.OTHER and not reason and not comments:
        raise Refusal(gettext("Say what needs to change."))
    if any(x > face.photo.width or y > face.photo.height for x, y in (each["point"] for each in comments)):
        raise Refusal(gettext("A comment is pinned outside the photo."))
    submission = _submission(face, revision)
    details = {"category": category, "comments": list(comments), **effort.since(submission.created_at)}
    move(face, State.REJECTED, EventKind.REJECTED, reviewer, reason, **details)


def require_in_review(face: Face) -> None:
    """Somebody who comes second is told who came first."""
    if face.state in DECIDED and (decision := face.events.filter(kind=face.state).last()):
        raise WrongState(DECIDED[face.state] % {"name": decision.actor})
    require_state(face, [State.IN_REVIEW], gettext("reviewed now"))


def _submission(face: Face, seen: UUID) -> Revision:
    lock(face)
    require_in_review(face)
    if face.latest is None or face.latest.pk != seen:
        raise Conflict(gettext("This map was submitted again after you opened it. Look at the new one first."))
    return face.latest
