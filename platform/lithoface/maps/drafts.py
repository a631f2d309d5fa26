"""Where a model's prediction enters a face."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from lithoface.geometry.document import Document
from lithoface.geometry.validation import validate
from lithoface.maps.models import EventKind, Face, PhotoKind, Revision, RevisionKind, State, WorkingCopy
from lithoface.maps.states import add_revision, lock, move


def awaiting_draft(model_version_id: UUID) -> QuerySet[Face]:
    """Faces that this model has not drafted, and on which a draft would replace nobody's work."""
    nothing_drawn = Q(working_copy__parent=None, working_copy__domain_areas={}, working_copy__box_counts={})
    nothing_drawn &= ~Q(working_copy__document__has_key="outline")
    unmapped = Face.objects.filter(kind=PhotoKind.FACE, state__in=[State.UPLOADED, State.DRAFTED])
    return unmapped.filter(Q(working_copy=None) | nothing_drawn).exclude(latest__model_version=model_version_id)


def record_draft(face: Face, model_version_id: UUID, document: Document, **assessment: Any) -> None:
    """Does nothing if somebody has started to draw meanwhile, or if this draft is there already.

    `assessment` is the revision's confidence, doubt and oddities.
    """
    validate(document, face.photo.size)
    with transaction.atomic():
        lock(face)
        if not awaiting_draft(model_version_id).filter(pk=face.pk).exists():
            return
        content = {"model_version_id": model_version_id, "document": document.to_json(), **assessment}
        draft = add_revision(face, RevisionKind.PREDICTION, None, **content)
        if copy := WorkingCopy.objects.filter(face=face).first():
            _put_under(copy, draft)
        # The version stays: whoever opened the bare photo a moment ago can still save their own drawing.
        move(face, State.DRAFTED, EventKind.DRAFTED, None)


def _put_under(copy: WorkingCopy, draft: Revision) -> None:
    """Samples, notes and the call are made at the face, often before any draft, and must outlast it."""
    if copy.document.get("marks") or "call" in copy.document:
        copy.parent, copy.document = draft, copy.document | draft.document
        copy.save()
    else:
        copy.delete()
