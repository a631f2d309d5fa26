"""A photo's stored original, and the JPEG renditions that browsers get."""

import io
import unicodedata
from datetime import datetime, timedelta
from pathlib import PurePosixPath
from typing import IO

from django.core.files import File
from django.core.files.storage import default_storage
from django.utils import timezone
from PIL import Image

from lithoface.common.files import content_hash, name_for, store_as
from lithoface.geometry.document import Size
from lithoface.mines.models import Mine
from lithoface.photos.decoding import MAX_SIDE, decode, read_facts
from lithoface.photos.file_names import time_in
from lithoface.photos.looks import look_of
from lithoface.photos.models import Photo

LONGEST_SIDES = {"thumbnail": 480, "preview": 2048, "full": MAX_SIDE}
# How far ahead a time may be, for a mine whose time zone is not set yet.
CLOCK_SLACK = timedelta(hours=14)
# A tablet waits for the preview, and tiles take over before its faults can be seen.
PREVIEW_QUALITY = 75


def ingest(mine: Mine, file: IO[bytes], file_name: str) -> Photo:
    """Proves that the whole file decodes, and stores it. The row is saved later, with the face that it belongs to.

    Call it outside a transaction: it is slow, and on the embedded default a transaction holds up every other writer.
    """
    sha256 = content_hash(file)
    if known := mine.photos.filter(sha256=sha256).first():
        return known
    # A name that is not valid Unicode, as from an old memory card, could not be stored.
    file_name = unicodedata.normalize("NFC", file_name).encode(errors="replace").decode()
    facts = read_facts(file)
    taken_at = _in_zone(mine, facts.taken_at) or _time_named(mine, file_name)
    width, height = facts.size
    photo = Photo(mine=mine, sha256=sha256, file_name=file_name, width=width, height=height, taken_at=taken_at)
    preview = decode(file, fitted(photo.size, LONGEST_SIDES["preview"]))
    store_as(original_name(photo.sha256), file)
    _store_rendition(photo, "preview", preview)
    thumbnail = preview.resize(fitted(photo.size, LONGEST_SIDES["thumbnail"]), reducing_gap=2)
    _store_rendition(photo, "thumbnail", thumbnail)
    photo.look = look_of(thumbnail)
    return photo


def open_original(photo: Photo) -> File:
    return default_storage.open(original_name(photo.sha256))


def pixels(photo: Photo, size: Size) -> Image.Image:
    with open_original(photo) as original:
        return decode(original, size)


def rendition(photo: Photo, kind: str) -> bytes:
    """The full size is made when somebody first asks for it, which keeps uploads quick."""
    name = rendition_name(photo, kind)
    if not default_storage.exists(name):
        _store_rendition(photo, kind, pixels(photo, fitted(photo.size, LONGEST_SIDES[kind])))
    with default_storage.open(name) as stored:
        return stored.read()


def fitted(size: Size, longest_side: int) -> Size:
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def jpeg(image: Image.Image, quality: int = 88) -> bytes:
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=quality)
    return encoded.getvalue()


def _in_zone(mine: Mine, moment: datetime | None) -> datetime | None:
    return moment.replace(tzinfo=mine.zone) if moment and timezone.is_naive(moment) else moment


def _time_named(mine: Mine, file_name: str) -> datetime | None:
    named = _in_zone(mine, time_in(PurePosixPath(file_name).stem))
    return named if named and named < timezone.now() + CLOCK_SLACK else None


def original_name(sha256: str) -> str:
    return name_for("originals", sha256)


def rendition_name(photo: Photo, kind: str) -> str:
    return name_for("renditions", photo.sha256, f".{kind}.jpg")


def _store_rendition(photo: Photo, kind: str, image: Image.Image) -> None:
    store_as(
        rendition_name(photo, kind), io.BytesIO(jpeg(image, PREVIEW_QUALITY) if kind == "preview" else jpeg(image))
    )
