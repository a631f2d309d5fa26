"""Where labels made in another tool enter a face."""

import numpy as np
import shapely
from django.db import transaction

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.common.messages import translatable
from lithoface.geometry.document import Document, Region, Size
from lithoface.geometry.rasterising import rasterise
from lithoface.geometry.validation import validate
from lithoface.maps.masks import load_raster, store_raster
from lithoface.maps.models import EventKind, Face, Revision, RevisionKind, State, WorkingCopy
from lithoface.maps.states import add_revision, lock, move


def label_whole_photo(face: Face, signer: User | None, class_id: int) -> None:
    whole = Region.of("r1", class_id, shapely.box(0, 0, *face.photo.size))
    record_import(face, signer, Document([whole], []), None)


@transaction.atomic
def record_import(face: Face, signer: User | None, document: Document, mask: np.ndarray | None) -> bool:
    """Makes the labels the face's accepted map, and says whether that changed anything.

    Domains and objects may come in separate imports: a layer that this one lacks is kept from the last.
    """
    validate(document, face.photo.size)
    lock(face)
    earlier = face.revisions.filter(kind=RevisionKind.IMPORTED).order_by("-created_at").first()
    if any(_holds(revision, document, mask, face.photo.size) for revision in {earlier, face.accepted} if revision):
        return False
    if WorkingCopy.objects.filter(face=face).exists() or face.revisions.filter(kind=RevisionKind.SUBMISSION).exists():
        raise Conflict(translatable("Somebody has mapped this photo in Lithoface, and their map was kept."))
    if face.state == State.WITHDRAWN:
        # Nobody reviews an import, and this one may hold the very layer that was withdrawn.
        raise Conflict(translatable("The labels of this photo were withdrawn, and stay so. Map it again in Lithoface."))
    mask_name, areas = ("", {}) if mask is None else (store_raster(mask), _areas_in(mask))
    if earlier:
        kept = Document.from_json(earlier.document)
        if not document.regions and not mask_name:
            document, mask_name, areas = Document(kept.regions, document.objects), earlier.mask, earlier.domain_areas
        document = Document(document.regions, document.objects or kept.objects)
    if face.accepted_id:
        move(face, face.state, EventKind.SUPERSEDED, signer, revision_id=face.accepted_id)
    content = {"document": document.to_json(), "mask": mask_name, "domain_areas": areas}
    face.accepted = add_revision(face, RevisionKind.IMPORTED, earlier, author=signer, **content)
    face.version += 1
    move(face, State.ACCEPTED, EventKind.IMPORTED, signer)
    return True


def _holds(revision: Revision, document: Document, mask: np.ndarray | None, size: Size) -> bool:
    """Whether each layer that came has the revision's pixels or boxes, in whatever form and order."""
    kept = Document.from_json(revision.document)
    new_boxes, old_boxes = (sorted((box.class_id, box.box) for box in each.objects) for each in (document, kept))
    if new_boxes and new_boxes != old_boxes:
        return False
    if mask is None and document.regions in ([], kept.regions):
        return True
    old = load_raster(revision.mask) if revision.mask else rasterise(kept.regions, size)
    return np.array_equal(old, rasterise(document.regions, size) if mask is None else mask)


def _areas_in(mask: np.ndarray) -> dict[str, int]:
    return {
        str(class_id): area for class_id, area in enumerate(np.bincount(mask.ravel()).tolist()) if class_id and area
    }
