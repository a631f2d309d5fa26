"""Keeps each face's listing, and what is proposed for it, in step with its names. Call it in their transaction."""

from dataclasses import asdict

from django.db.models import Max

from lithoface.maps.models import Face, PhotoKind
from lithoface.maps.naming.keys import listing_fields
from lithoface.maps.naming.places import Place
from lithoface.maps.naming.reading import read_name
from lithoface.maps.selectors import known_places
from lithoface.mines.models import Heading
from lithoface.mines.naming import LONGEST_NAME
from lithoface.photos.file_names import is_camera_name
from lithoface.photos.models import Listing


def list_face(face: Face) -> None:
    place = Place(face.heading.level.name, face.heading.name) if face.heading else None
    listing = Listing(face=face, **listing_fields(face.name, face.photo.file_name, place))
    if face.kind == PhotoKind.FACE and place is None:
        guess = read_name(face.name, known_places(face.mine)).place
        if guess and len(guess.heading) <= LONGEST_NAME:
            listing.proposal = {"name": face.name, **asdict(guess)}
    elif face.kind == PhotoKind.FACE and place and is_camera_name(face.name):
        listing.ordinal = _next_number(face)
        captured_at = face.captured_at.astimezone(face.mine.zone)
        ending = listing.ordinal or f"{captured_at:%Y-%m-%d %H:%M}"
        if (name := f"{place.heading} {ending}") != face.name:
            listing.proposal = {"name": name, **asdict(place)}
    listing.save()


def _next_number(face: Face) -> int | None:
    """None where the capture time names the face better: its heading has no numbers, or has later photos."""
    # Photos that arrive together take turns, or they would get one number.
    heading = Heading.objects.select_for_update(no_key=True).get(pk=str(face.heading_id))
    others = heading.faces.filter(kind=face.kind, listing__ordinal__isnull=False).exclude(pk=face.pk)
    last = others.aggregate(number=Max("listing__ordinal"), taken_at=Max("photo__taken_at"))
    if taken_at := face.photo.taken_at:
        is_older = last["taken_at"] and taken_at < last["taken_at"]
        if is_older or last["number"] is None:
            return None
    return (last["number"] or 0) + 1
