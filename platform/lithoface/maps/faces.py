"""Adding faces, and naming them."""

from datetime import datetime
from pathlib import PurePosixPath
from typing import Literal
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.maps.listing import list_face
from lithoface.maps.models import EventKind, Face, PhotoKind, State
from lithoface.maps.naming.places import Place
from lithoface.maps.naming.reading import as_known, read_name
from lithoface.maps.selectors import known_places
from lithoface.maps.states import lock, move
from lithoface.mines.services import heading_named
from lithoface.photos.models import Listing, Photo


def add_face(
    photo: Photo,
    actor: User | None,
    level: str = "",
    heading: str = "",
    photo_kind: str = PhotoKind.FACE,
    face_id: UUID | None = None,
    files_by_name: bool = False,
) -> tuple[Face, bool]:
    """The face of an ingested photo, and whether it is new. The same bytes under any name are the same face.

    With `files_by_name`, a face with no heading goes in the one that its name clearly spells, if the mine has it.
    """
    twins = Face.objects.filter(photo__mine=photo.mine, photo__sha256=photo.sha256)
    if twin := twins.first():
        return twin, False
    name = PurePosixPath(photo.file_name).stem
    if files_by_name and photo_kind == PhotoKind.FACE and not (level or heading):
        reading = read_name(name, known_places(photo.mine))
        if reading.place and reading.is_clear:
            level, heading = reading.place.level, reading.place.heading
    try:
        with transaction.atomic():
            photo.save()
            place = heading_named(photo.mine, level, heading)
            face = Face.objects.create(
                id=face_id or uuid4(), mine=photo.mine, photo=photo, heading=place, name=name, kind=photo_kind
            )
            list_face(face)
            move(face, State.UPLOADED, EventKind.UPLOADED, actor)
    except IntegrityError as error:
        # The same photo may have come in on another connection just now.
        if twin := twins.first():
            return twin, False
        raise Conflict(gettext("Another face has this id.")) from error
    return face, True


@transaction.atomic
def describe_face(
    face: Face,
    level: str,
    heading: str,
    name: str = "",
    taken_at: datetime | Literal["unchanged"] | None = "unchanged",
    actor: User | None = None,
) -> None:
    lock(face)
    face.name, face.heading = name or face.name, heading_named(face.mine, level, heading)
    face.save()
    if taken_at != "unchanged" and taken_at != face.photo.taken_at:
        before = face.photo.taken_at
        face.captured_at = taken_at or face.created_at
        move(face, face.state, EventKind.RETIMED, actor, before.isoformat() if before else "")
        face.photo.taken_at = taken_at
        face.photo.save(update_fields=["taken_at"])
    list_face(face)


@transaction.atomic
def accept_proposal(face: Face) -> None:
    lock(face)
    proposal = Listing.objects.filter(face=face).values_list("proposal", flat=True).first()
    if not proposal:
        raise Conflict(gettext("Nothing is proposed for this face."))
    # An earlier proposal may have created the heading since, in another spelling.
    place = as_known(Place(proposal["level"], proposal["heading"]), known_places(face.mine))
    describe_face(face, place.level, place.heading, proposal["name"])


def dismiss_proposal(face: Face) -> None:
    listing = Listing.objects.filter(face=face)
    # A number that was only proposed is free again.
    listing.filter(number="").update(ordinal=None)
    listing.update(proposal=None)
