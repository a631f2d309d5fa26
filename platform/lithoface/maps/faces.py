"""Adding faces, and naming them."""

from pathlib import PurePosixPath
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.maps.models import EventKind, Face, PhotoKind, State
from lithoface.maps.states import lock, move
from lithoface.mines.services import heading_named
from lithoface.photos.models import Photo


def add_face(
    photo: Photo,
    actor: User | None,
    level: str = "",
    heading: str = "",
    photo_kind: str = PhotoKind.FACE,
    face_id: UUID | None = None,
) -> tuple[Face, bool]:
    """The face of an ingested photo, and whether it is new. The same bytes under any name are the same face."""
    twins = photo.mine.faces.filter(photo__sha256=photo.sha256)
    if twin := twins.first():
        return twin, False
    try:
        with transaction.atomic():
            photo.save()
            place = heading_named(photo.mine, level, heading)
            name = PurePosixPath(photo.file_name).stem
            face = Face.objects.create(
                id=face_id or uuid4(), mine=photo.mine, photo=photo, heading=place, name=name, kind=photo_kind
            )
            move(face, State.UPLOADED, EventKind.UPLOADED, actor)
    except IntegrityError as error:
        # The same photo may have come in on another connection just now.
        if twin := twins.first():
            return twin, False
        raise Conflict("Another face has this id.") from error
    return face, True


@transaction.atomic
def describe_face(face: Face, name: str, level: str, heading: str) -> None:
    lock(face)
    face.name, face.heading = name, heading_named(face.mine, level, heading)
    face.save()
