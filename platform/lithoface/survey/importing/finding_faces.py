import functools
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.maps.models import Face, PhotoKind
from lithoface.maps.naming.places import spelling
from lithoface.maps.selectors import find_face
from lithoface.mines.models import Mine


class Names(NamedTuple):
    """Of one face. Whole faces would take several times as long to read."""

    id: UUID
    name: str
    file_name: str
    number: str
    heading: str | None
    level: str | None


class FaceFinder:
    """By a face's name, or its photo's; or by its number, in a heading that the row names."""

    def __init__(self, mine: Mine) -> None:
        self._mine, self._named, self._numbered = mine, defaultdict(list), defaultdict(list)
        spelt = functools.cache(spelling)
        fields = ("id", "name", "photo__file_name", "listing__number", "heading__name", "heading__level__name")
        for face in map(Names._make, mine.faces.filter(kind=PhotoKind.FACE).order_by().values_list(*fields)):
            for name in {spelt(each) for each in (face.name, face.file_name, PurePosixPath(face.file_name).stem)}:
                self._named[name].append(face)
            if face.heading and face.number:
                self._numbered[spelt(face.heading), spelt(face.number)].append(face)

    def find(self, name: str, heading: str, level: str) -> Face:
        candidates = self._named[spelling(name)] + self._numbered[spelling(heading), spelling(name)] if name else []
        faces = {face for face in candidates if self._is_in(face, heading, level)}
        if len(faces) > 1:
            faces = {face for face in faces if name_key(face.name) == name_key(name)} or faces
        if len(faces) > 1:
            raise Refusal(gettext("Several faces have this name. Add the columns Heading and Level."))
        if not (found := find_face(self._mine, faces.pop().id) if faces else None):
            raise Refusal(gettext("No face has this name here. Add its photo, then import the file again."))
        return found

    @staticmethod
    def _is_in(face: Names, heading: str, level: str) -> bool:
        """A name that the file or the face lacks rules nothing out."""
        pairs = [(heading, face.heading), (level, face.level)]
        return all(spelling(given) == spelling(own) for given, own in pairs if given and own)
