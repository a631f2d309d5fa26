"""One face's map as a writer sees it. It is no Django model, since making those would take most of an export's time."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.utils.text import slugify

from lithoface.geometry.document import Document, Size
from lithoface.photos.models import Photo

ACCEPTED = "accepted"
LONGEST_SLUG = 60


def file_stem(*words: str) -> str:
    return slugify(" ".join(words).replace(".", "-").replace("/", "-"))[:LONGEST_SLUG].strip("-_")


class Content(NamedTuple):
    """As a revision has them."""

    document: dict[str, Any]
    mask: str


@dataclass
class ExportedMap:
    face_id: UUID
    name: str
    # Empty where nobody has given them.
    level: str
    heading: str
    # "face" or "core".
    kind: str
    # "train", "validation" or "test". Empty until a training run has used the face.
    split: str
    # "accepted", or "unaccepted_" and the face's state.
    status: str
    # None for a map that is still being drawn.
    revision_id: UUID | None
    made_at: datetime
    # The stored PNG of an imported mask, which takes the place of the document's regions.
    mask: str
    json: str
    photo_id: UUID
    sha256: str
    file_name: str
    size: Size
    is_generated: bool

    @property
    def is_accepted(self) -> bool:
        return self.status == ACCEPTED

    @property
    def short_id(self) -> str:
        return self.face_id.hex[-12:].upper()

    @property
    def stem(self) -> str:
        """For file names: safe on every system, different for each face, and the same in each export."""
        marked = "" if self.is_accepted else "-unaccepted"
        return f"{file_stem(self.name) or 'face'}-{self.short_id.lower()}{marked}"

    @cached_property
    def document(self) -> Document:
        return msgspec.json.decode(self.json, type=Document)

    @cached_property
    def content(self) -> Content:
        return Content(msgspec.json.decode(self.json), self.mask)

    @property
    def photo(self) -> Photo:
        """Enough of it for `photos.files`."""
        width, height = self.size
        return Photo(id=self.photo_id, sha256=self.sha256, file_name=self.file_name, width=width, height=height)
