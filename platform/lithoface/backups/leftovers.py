"""Notes of the files that a restore adds, by which a later one clears up after one that was killed."""

import uuid
from collections.abc import Collection

import msgspec
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from lithoface.common.files import discard_unfinished, stored_names

FOLDER = "cache/restores"


def note_adding(names: list[str]) -> str:
    """Gives the note's own name."""
    return default_storage.save(f"{FOLDER}/{uuid.uuid4()}", ContentFile(msgspec.json.encode(names)))


def discard_leftovers(restored: Collection[str]) -> None:
    """Only once the database is replaced: the old site may have come to use such a file, as by uploading its photo."""
    for note in list(stored_names(FOLDER)):
        with default_storage.open(note) as stored:
            added = msgspec.json.decode(stored.read(), type=set[str])
        for name in (*added.difference(restored), note):
            default_storage.delete(name)
    discard_unfinished()
