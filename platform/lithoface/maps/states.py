"""The steps that every transition shares. Call them inside its transaction."""

import uuid
from collections.abc import Collection
from typing import Any

from django.dispatch import Signal
from django.utils.translation import gettext, gettext_lazy

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.maps.comparing import corrections
from lithoface.maps.models import Event, EventKind, Face, Revision, RevisionKind, State

STATE_WORDS = {
    State.UPLOADED.value: gettext_lazy("is uploaded"),
    State.DRAFTED.value: gettext_lazy("is drafted"),
    State.IN_REVIEW.value: gettext_lazy("is in review"),
    State.REJECTED.value: gettext_lazy("is rejected"),
    State.ACCEPTED.value: gettext_lazy("is accepted"),
    State.REOPENED.value: gettext_lazy("is reopened"),
    State.WITHDRAWN.value: gettext_lazy("is withdrawn"),
}

# Sent with the `event`, inside its transaction, so that the apps which build on maps need not be known here.
moved = Signal()


class WrongState(Conflict):
    code = "wrong_state"


def lock(face: Face) -> None:
    """Reads the face afresh and holds its row, so that transitions of one face take turns."""
    face.refresh_from_db(from_queryset=Face.objects.select_for_update(no_key=True))


def require_state(face: Face, states: Collection[str], doing: str) -> None:
    if face.state not in states:
        words = {"state": STATE_WORDS[face.state], "doing": doing}
        raise WrongState(gettext("This face %(state)s, so it cannot be %(doing)s.") % words)


def add_revision(face: Face, kind: RevisionKind, parent: Revision | None, **content: Any) -> Revision:
    revision = Revision(id=uuid.uuid4(), face=face, kind=kind, parent=parent, **content)
    if kind == RevisionKind.PREDICTION:
        revision.draft_id = revision.id
    elif parent:
        revision.draft_id, revision.model_version_id = parent.draft_id, parent.model_version_id
        if parent.draft:
            for field, value in corrections(parent.draft, revision, face.photo.size).items():
                setattr(revision, field, value)
    revision.save(force_insert=True)
    face.latest = revision
    return revision


def move(face: Face, state: str, kind: EventKind, actor: User | None, note: str = "", **details: Any) -> Event:
    """`details` are further fields of the event."""
    face.state = state
    face.save()
    details = {"revision_id": face.latest_id, "note": note, **details}
    event = Event.objects.create(mine_id=face.mine_id, face=face, kind=kind, actor=actor, **details)
    moved.send(Event, event=event)
    return event
