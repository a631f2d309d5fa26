"""Where a model's prediction enters a face."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from lithoface.geometry.document import Document
from lithoface.geometry.validation import validate
from lithoface.maps.models import EventKind, Face, PhotoKind, Revision, RevisionKind, State, WorkingCopy
from lithoface.maps.states import add_revision, lock, move


def awaiting_draft(model_version_id: UUID) -> QuerySet[Face]:
    """Faces that this model has not drafted, and on which a draft would replace nobody's work."""
    nothing_drawn = Exists(_without_drawing().filter(face=OuterRef("pk")))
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
        put_under_notes(draft)
        WorkingCopy.objects.filter(face=face, parent=None).delete()
        # The version stays: whoever opened the bare photo a moment ago can still save their own drawing.
        move(face, State.DRAFTED, EventKind.DRAFTED, None)


def put_under_notes(draft: Revision) -> None:
    """Samples, notes and the call are made at the face, where no draft has been seen. They must not cost the draft."""
    copy = _without_drawing().filter(face=draft.face_id).first()
    if copy and (copy.document.get("marks") or "call" in copy.document):
        copy.parent, copy.document = draft, copy.document | draft.document
        copy.save()


def _without_drawing() -> QuerySet[WorkingCopy]:
    bare = WorkingCopy.objects.filter(parent=None, domain_areas={}, box_counts={})
    return bare.exclude(document__has_key="outline")
