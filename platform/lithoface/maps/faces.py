"""Adding faces, and naming them."""

import unicodedata
from pathlib import PurePosixPath
from typing import IO

from django.db import IntegrityError, transaction

from lithoface.accounts.models import User
from lithoface.common.files import content_hash
from lithoface.maps.models import EventKind, Face, State
from lithoface.maps.states import lock, move
from lithoface.mines.models import Mine
from lithoface.mines.services import heading_named
from lithoface.photos.files import ingest


def add_face(
    mine: Mine, file: IO[bytes], file_name: str, actor: User | None, level: str = "", heading: str = ""
) -> tuple[Face, bool]:
    """The face of a photo, and whether it is new. The same bytes under any name are the same face."""
    sha256 = content_hash(file)
    twins = mine.faces.filter(photo__sha256=sha256)
    if twin := twins.first():
        return twin, False
    file_name = unicodedata.normalize("NFC", file_name)
    photo = ingest(mine, file, sha256, file_name)
    try:
        with transaction.atomic():
            photo.save()
            place = heading_named(mine, level, heading)
            face = Face(mine=mine, photo=photo, heading=place, name=PurePosixPath(file_name).stem)
            move(face, State.UPLOADED, EventKind.UPLOADED, actor)
    except IntegrityError:
        # The same photo came in on another connection while this one was decoding it.
        return twins.get(), False
    return face, True


@transaction.atomic
def describe_face(face: Face, name: str, level: str, heading: str) -> None:
    lock(face)
    face.name, face.heading = name, heading_named(face.mine, level, heading)
    face.save()
