"""The files that an upload leaves, for a made-up face that was written straight to the database."""

import hashlib
import io
from pathlib import Path

from django.core.files.storage import default_storage

from lithoface.photos.files import ingest, original_name, rendition_name
from lithoface.photos.models import Photo

_uploaded: dict[bytes, Photo] = {}


def give_files(photo: Photo, jpeg: bytes) -> None:
    """A serial number after the picture's end makes each original another file. Like pictures share renditions."""
    if jpeg not in _uploaded:
        _uploaded[jpeg] = ingest(photo.mine, io.BytesIO(jpeg), "picture.jpg")
    like, content = _uploaded[jpeg], jpeg + photo.sha256.encode()
    photo.sha256, photo.look, photo.is_generated = hashlib.sha256(content).hexdigest(), like.look, True
    _room_for(original_name(photo.sha256)).write_bytes(content)
    for kind in ("thumbnail", "preview"):
        _room_for(rendition_name(photo, kind)).hardlink_to(default_storage.path(rendition_name(like, kind)))


def _room_for(name: str) -> Path:
    path = Path(default_storage.path(name))
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
