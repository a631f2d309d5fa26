"""Where labels made in another tool enter a face."""

import numpy as np
import shapely
from django.db import transaction

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.geometry.document import Document, Region
from lithoface.geometry.validation import validate
from lithoface.maps.masks import store_raster
from lithoface.maps.models import EventKind, Face, RevisionKind, State, WorkingCopy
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
    mask_name, areas = ("", {}) if mask is None else (store_raster(mask), _areas_in(mask))
    earlier = face.revisions.filter(kind=RevisionKind.IMPORTED).order_by("-created_at").first()
    if earlier:
        kept = Document.from_json(earlier.document)
        if not document.regions and not mask_name:
            document, mask_name, areas = Document(kept.regions, document.objects), earlier.mask, earlier.domain_areas
        document = Document(document.regions, document.objects or kept.objects)
        if (document, mask_name) == (kept, earlier.mask):
            return False
    if WorkingCopy.objects.filter(face=face).exists() or face.revisions.filter(kind=RevisionKind.SUBMISSION).exists():
        raise Conflict("Somebody has mapped this photo in Lithoface, and their map was kept.")
    if face.state == State.WITHDRAWN:
        # Nobody reviews an import, and this one may hold the very layer that was withdrawn.
        raise Conflict("The labels of this photo were withdrawn, and stay so. Map it again in Lithoface.")
    if face.accepted_id:
        move(face, face.state, EventKind.SUPERSEDED, signer, revision_id=face.accepted_id)
    content = {"document": document.to_json(), "mask": mask_name, "domain_areas": areas}
    face.accepted = add_revision(face, RevisionKind.IMPORTED, earlier, author=signer, **content)
    face.version += 1
    move(face, State.ACCEPTED, EventKind.IMPORTED, signer)
    return True


def _areas_in(mask: np.ndarray) -> dict[str, int]:
    return {
        str(class_id): area for class_id, area in enumerate(np.bincount(mask.ravel()).tolist()) if class_id and area
    }
