"""What a geologist does to a map: save it, submit it, and reopen it once accepted."""

from uuid import UUID

from django.db import transaction

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Refusal
from lithoface.geometry.document import Document
from lithoface.geometry.validation import InvalidMap, validate
from lithoface.geometry.vectorising import trace
from lithoface.maps.masks import load_raster
from lithoface.maps.models import EDITABLE, EventKind, Face, Revision, RevisionKind, State, WorkingCopy
from lithoface.maps.states import add_revision, lock, move, require_state
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of


class StaleVersion(Conflict):
    code = "stale_version"


def save_map(face: Face, author: User, version: int, parent: UUID | None, document: Document) -> None:
    """Stores the working copy. `version` and `parent` are those of the map that the author started from."""
    validate(document, face.photo.size)
    _require_known_classes(face, document)
    with transaction.atomic():
        lock(face)
        require_state(face, EDITABLE, "changed")
        if version != face.version and _holds(face, document):
            # A save whose answer was lost, sent again.
            return
        _require_version(face, version)
        WorkingCopy(face=face, parent=_revision(face, parent), author=author, document=document.to_json()).save()
        face.version += 1
        face.save(update_fields=["version"])


@transaction.atomic
def submit(face: Face, author: User, version: int, parent: UUID | None) -> None:
    """Sends the working copy to review or, where nothing was changed, the revision that the author saw."""
    lock(face)
    require_state(face, EDITABLE, "submitted")
    _require_version(face, version)
    copy = WorkingCopy.objects.filter(face=face).first()
    source = copy.parent if copy else _revision(face, parent)
    content = copy or source
    if content is None or Document.from_json(content.document).is_empty():
        raise Refusal("The map is empty. Draw a domain or an object before you submit it.")
    add_revision(face, RevisionKind.SUBMISSION, source, author=author, document=content.document)
    if copy:
        copy.delete()
    face.version += 1
    move(face, State.IN_REVIEW, EventKind.SUBMITTED, author)


@transaction.atomic
def reopen(face: Face, actor: User) -> None:
    """Starts a new map from the accepted one. An imported mask becomes polygons here, and not before."""
    lock(face)
    require_state(face, [State.ACCEPTED], "reopened")
    assert face.accepted
    document = Document.from_json(face.accepted.document)
    if face.accepted.mask:
        document.regions = trace(load_raster(face.accepted.mask), face.photo.size)
    WorkingCopy.objects.create(face=face, parent=face.accepted, author=actor, document=document.to_json())
    face.version += 1
    move(face, State.REOPENED, EventKind.REOPENED, actor)


def _holds(face: Face, document: Document) -> bool:
    copy = WorkingCopy.objects.filter(face=face).first()
    return copy is not None and Document.from_json(copy.document) == document


def _require_version(face: Face, version: int) -> None:
    if version != face.version:
        raise StaleVersion("This map was changed somewhere else after you opened it.")


def _revision(face: Face, revision_id: UUID | None) -> Revision | None:
    if revision_id is None:
        return None
    if revision := face.revisions.filter(pk=revision_id).first():
        return revision
    raise Refusal("`parent` is not a revision of this face.")


def _require_known_classes(face: Face, document: Document) -> None:
    # Retired classes pass: retiring one must not block the save of somebody who is drawing with it.
    for kind, shapes in ((ClassKind.DOMAIN, document.regions), (ClassKind.OBJECT, document.objects)):
        if unknown := {shape.class_id for shape in shapes} - classes_of(face.mine, kind).keys():
            raise InvalidMap(f"This mine has no {kind} class with the id {min(unknown)}.")
