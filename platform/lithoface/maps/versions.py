"""Maps that were set aside for another, and who made each version of a face."""

from dataclasses import replace
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from lithoface.accounts.models import User
from lithoface.common.prepared import prepared
from lithoface.maps.models import Revision, RevisionKind, SetAsideMap, WorkingCopy
from lithoface.maps.selectors import CurrentMap


def as_drawn(revision: Revision | None) -> Revision | None:
    """The author of an accepted revision is its reviewer, so for that it gives the submission."""
    return revision.parent if revision and revision.kind == RevisionKind.ACCEPTED else revision


def last_change(current: CurrentMap) -> tuple[User | None, datetime | None]:
    """Who drew the current map, and when. Nobody drew a model's draft."""
    copy: WorkingCopy | None = getattr(current.face, "working_copy", None)
    if copy:
        return copy.author, copy.saved_at
    revision = as_drawn(current.parent)
    return (revision.author, revision.created_at) if revision else (None, None)


@prepared
def set_aside_of(face_id: UUID) -> QuerySet[SetAsideMap]:
    return SetAsideMap.objects.filter(face=face_id).select_related("author").defer("document")


def with_set_aside(current: CurrentMap, set_aside_id: UUID) -> CurrentMap:
    chosen = get_object_or_404(current.face.set_aside, pk=set_aside_id)
    return replace(current, parent=chosen.parent, document=chosen.document, mask="")
