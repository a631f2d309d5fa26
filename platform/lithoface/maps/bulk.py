"""One action on many faces. Each face has a transaction of its own, so one that is refused holds up no other."""

from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Refusal
from lithoface.maps import editing
from lithoface.maps.models import EDITABLE, Face, State, WorkingCopy
from lithoface.maps.selectors import faces_of
from lithoface.maps.states import lock, require_state
from lithoface.mines.models import Mine

MOST_FACES = 200


@dataclass(frozen=True)
class Refused:
    id: UUID
    code: str
    message: str


@dataclass
class Outcome:
    done: list[UUID] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)


def for_each(mine: Mine, ids: list[UUID], action: Callable[[Face], None]) -> Outcome:
    outcome = Outcome()
    faces = faces_of(mine).in_bulk(ids)
    for face_id in dict.fromkeys(ids):
        try:
            if face_id not in faces:
                raise Refusal(gettext("This mine has no such face."))
            action(faces[face_id])
        except Refusal as refusal:
            outcome.refused.append(Refused(face_id, refusal.code, str(refusal)))
        else:
            outcome.done.append(face_id)
    return outcome


@transaction.atomic
def submit_unopened(face: Face, author: User) -> None:
    """Submits the map as it stands. The author is not looking at it, so what needs a look is refused."""
    lock(face)
    require_state(face, EDITABLE, gettext("submitted"))
    copy = WorkingCopy.objects.filter(face=face).select_related("author").first()
    if copy and copy.author != author:
        raise Conflict(gettext("%(name)s drew on this map last. Open it to submit it.") % {"name": copy.author})
    if not copy and face.state == State.REJECTED:
        raise Conflict(gettext("This map has not changed since it was rejected. Open it to submit it."))
    editing.submit(face, author, face.version, face.latest_id)
