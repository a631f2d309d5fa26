"""Brings an upload from storage to a worker's disk, as the folder that it was."""

import shutil
from itertools import groupby
from pathlib import Path

from django.core.files.storage import default_storage

from lithoface.common.disk import require_room
from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.exchange.archives import unpack
from lithoface.exchange.models import Import, Piece
from lithoface.exchange.watching import Watcher

# Each is allowed the growth of a zip that comes alone.
MAX_ZIPS = 10


def fetch(upload: Import, scratch: Path, watch: Watcher) -> Path:
    """Gives the folder. A zip at its top is unpacked: alone it is the folder, and else it is a folder in it."""
    pieces = list(upload.pieces.order_by("path", "offset"))
    _check_whole(pieces)
    require_room(upload.size)
    files = _new_folder(scratch, "files")
    for piece in watch(pieces, translatable("Fetching the upload")):
        _append(f"{upload.folder}/{piece.sha256}", files, piece.path)
    zips = [path for path in sorted(files.iterdir()) if path.is_file() and path.suffix.lower() == ".zip"]
    if len(zips) > MAX_ZIPS:
        raise Refusal(translatable("An upload can hold at most %(limit)s zips.") % {"limit": MAX_ZIPS})
    if zips and upload.files == 1:
        unpack(zips[0], files := _new_folder(scratch, "zip"))
        zips[0].unlink()
        return files
    for path in zips:
        packed = path.replace(scratch / path.name)
        unpack(packed, _new_folder(files, path.name))
        packed.unlink()
    return files


def _check_whole(pieces: list[Piece]) -> None:
    for path, group in groupby(pieces, lambda piece: piece.path):
        own = list(group)
        if [0, *(piece.offset + piece.size for piece in own)] != [*(piece.offset for piece in own), own[0].length]:
            raise Refusal(translatable("%(name)s was uploaded only in part. Upload it again.") % {"name": path})


def _append(stored: str, folder: Path, path: str) -> None:
    try:
        piece = default_storage.open(stored)
    except FileNotFoundError as error:
        raise Refusal(translatable("The uploaded files are no longer kept. Upload them again.")) from error
    with piece:
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            file = (folder / path).open("ab")
        except OSError as error:
            text = translatable("No file can be named %(name)s here: %(cause)s")
            raise Refusal(text % {"name": path, "cause": error.strerror}) from error
        with file:
            shutil.copyfileobj(piece, file)


def _new_folder(parent: Path, name: str) -> Path:
    (parent / name).mkdir()
    return parent / name
