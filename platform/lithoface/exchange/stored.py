"""Finds photos that the mine has already, for labels that come without theirs."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath
from uuid import UUID

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.entries import Entry, Found
from lithoface.mines.models import Mine
from lithoface.photos.decoding import SUFFIXES, PhotoFacts, read_facts
from lithoface.photos.files import open_original
from lithoface.photos.models import Photo

# An export ends each name with so many digits of the face's id.
ID_DIGITS = 12


class StoredPhotos:
    def __init__(self, mine: Mine | None, scratch: Path) -> None:
        self.mine, self.scratch = mine, scratch
        self._given: dict[Path, UUID] = {}

    def named(self, name: str) -> Path | None:
        """A path that stands for the photo, and is no file."""
        exported = self._exported_as(name)
        faces = [exported] if exported else self._faces[1].get(_key(name))
        if not faces:
            return None
        if len(faces) > 1:
            text = translatable('The mine has several photos named "%(name)s". Import the labels with their photos.')
            raise Refusal(text % {"name": name})
        path = self.scratch / faces[0].hex / name
        self._given[path] = faces[0]
        return path

    def settle(self, entries: list[Entry], found: Found) -> list[Entry]:
        """Notes which entries are for the mine's own photos, and gives back those that can be used."""
        has_own_photos = any(entry.photo not in self._given for entry in entries)
        usable = []
        for entry in entries:
            # An export turns a sideways photo upright, so its name tells which it is where its bytes do not.
            face_id = self._exported_as(entry.photo.name)
            if not face_id and has_own_photos and entry.photo in self._given:
                # Cameras use names again, so a namesake is no stand-in for one photo that is missing from a set.
                text = translatable('The photo "%(name)s" was not found.')
                found.fail(found.root, text % {"name": entry.photo.name})
                continue
            if face_id := face_id or self._given.get(entry.photo):
                found.faces[entry.photo] = face_id
            usable.append(entry)
        return usable

    def _exported_as(self, name: str) -> UUID | None:
        return self._faces[0].get(_key(name)[-ID_DIGITS:])

    @cached_property
    def _faces(self) -> tuple[dict[str, UUID], dict[str, list[UUID]]]:
        """By the end of their ids, and by the name that the photo came with."""
        exported, uploaded = {}, defaultdict(list)
        for pk, file_name in self.mine.faces.values_list("pk", "photo__file_name") if self.mine else ():
            exported[pk.hex[-ID_DIGITS:]] = pk
            uploaded[_key(file_name)].append(pk)
        return exported, uploaded


def _key(name: str) -> str:
    path = PurePosixPath(name)
    return name_key(path.stem if path.suffix.lower() in SUFFIXES else name)


def stored_photo(entry: Entry, found: Found) -> Photo | None:
    return Photo.objects.get(face=found.faces[entry.photo]) if entry.photo in found.faces else None


def facts_of(entry: Entry, found: Found) -> PhotoFacts:
    photo = stored_photo(entry, found)
    with open_original(photo) if photo else entry.photo.open("rb") as file:
        return read_facts(file)
