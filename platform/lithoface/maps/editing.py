"""What a geologist does to a map: save it, submit it, reopen it once accepted, and choose between versions."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Refusal
from lithoface.common.prepared import prepared
from lithoface.geometry.document import Document
from lithoface.geometry.validation import InvalidMap, validate
from lithoface.geometry.vectorising import trace
from lithoface.maps.drafts import put_under_notes
from lithoface.maps.effort import UNTIMED, Effort
from lithoface.maps.masks import load_raster
from lithoface.maps.models import EDITABLE, Drawing, EventKind, Face, Revision, RevisionKind, State, WorkingCopy
from lithoface.maps.selectors import current_map
from lithoface.maps.states import WrongState, add_revision, lock, move, require_state
from lithoface.maps.versions import last_change
from lithoface.mines.models import ClassKind, MapClass

SIGNED = (State.ACCEPTED, State.WITHDRAWN)


class StaleVersion(Conflict):
    code = "stale_version"


class SetAside(Conflict):
    code = "set_aside"


def save_map(
    face: Face,
    author: User,
    version: int,
    parent: UUID | None,
    document: Document,
    drawing_id: UUID | None = None,
    step: int = 1,
) -> int:
    """Stores the working copy, and returns its version. `version` and `parent` are those that the author started from.

    A step of a drawing is taken once however often it comes, and is set aside if somebody else came first.
    """
    check_map(face, document)
    with transaction.atomic():
        lock(face)
        source = _revision(face, parent)
        if drawing_id is None:
            return _store(face, author, version, source, document)
        drawing = _drawing(face, author, drawing_id)
        if step > drawing.step:
            try:
                drawing.version = _store(face, author, drawing.version or version, source, document)
            except StaleVersion, WrongState:
                drawing.version = None
                content = {"parent": source, "document": document.to_json(), "saved_at": timezone.now()}
                face.set_aside.update_or_create(drawing=drawing, author=author, defaults=content)
            drawing.step = step
            drawing.save()
    if drawing.version is None:
        raise SetAside(gettext("This map was changed somewhere else after you opened it. Both versions are kept."))
    return drawing.version


@transaction.atomic
def submit(
    face: Face,
    author: User,
    version: int,
    parent: UUID | None,
    drawing_id: UUID | None = None,
    effort: Effort = UNTIMED,
) -> None:
    """Sends the working copy to review or, where nothing was changed, the revision that the author saw."""
    lock(face)
    if drawing_id:
        drawing = _drawing(face, author, drawing_id)
        if drawing.is_submitted:
            return
        version, drawing.is_submitted = drawing.version or version, True
        drawing.save()
    require_state(face, EDITABLE, gettext("submitted"))
    _require_version(face, version)
    copy = WorkingCopy.objects.filter(face=face).first()
    if copy and parent is None and copy.parent and copy.parent.kind == RevisionKind.PREDICTION:
        raise Conflict(gettext("A draft has come since you opened this face. Open it again, and look at it first."))
    source = copy.parent if copy else _revision(face, parent)
    content = copy or source
    if content is None or Document.from_json(content.document).is_empty():
        raise Refusal(gettext("The map is empty. Draw a domain or an object before you submit it."))
    add_revision(face, RevisionKind.SUBMISSION, source, author=author, document=content.document)
    if copy:
        copy.delete()
    face.version += 1
    # A face can be drawn offline before the server has it, so the work has no earliest start.
    move(face, State.IN_REVIEW, EventKind.SUBMITTED, author, **effort.since(None))


@transaction.atomic
def reopen(face: Face, actor: User, reason: str = "") -> None:
    """Starts a new map from the accepted or withdrawn one. An imported mask becomes polygons here, and not before."""
    lock(face)
    require_state(face, SIGNED, gettext("reopened"))
    signed = face.latest
    assert signed
    document = Document.from_json(signed.document)
    if signed.mask:
        document.regions = trace(load_raster(signed.mask), face.photo.size)
    WorkingCopy.objects.create(face=face, parent=signed, author=actor, document=document.to_json())
    face.version += 1
    move(face, State.REOPENED, EventKind.REOPENED, actor, reason)


@transaction.atomic
def restore(face: Face, actor: User, set_aside_id: UUID, version: int) -> None:
    """Swaps a map that was set aside with the current one, which the actor saw at `version`."""
    lock(face)
    _require_version(face, version)
    chosen = get_object_or_404(face.set_aside, pk=set_aside_id)
    author, saved_at = last_change(current_map(face))
    if face.state in SIGNED:
        reopen(face, actor)
    require_state(face, EDITABLE, gettext("changed"))
    if saved_at:
        current = current_map(face)
        face.set_aside.create(parent=current.parent, author=author, saved_at=saved_at, document=current.document)
    _store(face, chosen.author or actor, face.version, chosen.parent, Document.from_json(chosen.document))
    chosen.delete()


def _store(face: Face, author: User, version: int, parent: Revision | None, document: Document) -> int:
    require_state(face, EDITABLE, gettext("changed"))
    if version != face.version and _holds(face, document):
        return face.version
    _require_version(face, version)
    WorkingCopy(face=face, parent=parent, author=author, document=document.to_json()).save()
    if document.is_empty() and face.state == State.DRAFTED and face.latest:
        put_under_notes(face.latest)
    face.version += 1
    face.save(update_fields=["version"])
    return face.version


def _drawing(face: Face, author: User, drawing_id: UUID) -> Drawing:
    drawing, _ = Drawing.objects.get_or_create(pk=drawing_id, defaults={"face": face, "author": author})
    if (drawing.face_id, drawing.author_id) != (face.pk, author.pk):
        raise Conflict(gettext("Another drawing has this id."))
    return drawing


def _holds(face: Face, document: Document) -> bool:
    copy = WorkingCopy.objects.filter(face=face).first()
    return copy is not None and Document.from_json(copy.document) == document


def _require_version(face: Face, version: int) -> None:
    if version != face.version:
        raise StaleVersion(gettext("This map was changed somewhere else after you opened it."))


def _revision(face: Face, revision_id: UUID | None) -> Revision | None:
    if revision_id is None:
        return None
    if found := _revisions_with_id(face.pk, revision_id):
        return found[0]
    raise Refusal(gettext("`parent` is not a revision of this face."))


@prepared
def _revisions_with_id(face_id: UUID, revision_id: UUID) -> QuerySet[Revision]:
    return Revision.objects.filter(face=face_id, pk=revision_id).defer("document")


@prepared
def _class_ids(mine_id: UUID) -> QuerySet:
    return MapClass.objects.filter(mine=mine_id).values_list("kind", "class_id")


def check_map(face: Face, document: Document) -> None:
    validate(document, face.photo.size)
    known = set(_class_ids(face.mine_id))
    # Retired classes pass: retiring one must not block the save of somebody who is drawing with it.
    for kind, shapes, refusal in (
        (ClassKind.DOMAIN, document.regions, gettext("This mine has no domain class with the id %(id)s.")),
        (ClassKind.OBJECT, document.objects, gettext("This mine has no object class with the id %(id)s.")),
    ):
        if unknown := {shape.class_id for shape in shapes if (kind, shape.class_id) not in known}:
            raise InvalidMap(refusal % {"id": min(unknown)})
