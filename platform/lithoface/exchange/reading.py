"""Finds the photos and labels at a path, whatever their format."""

import contextlib
import dataclasses
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec
from django.conf import settings

from lithoface.common.errors import Refusal, cause_of
from lithoface.exchange.archives import unpack
from lithoface.exchange.entries import Entry, Found
from lithoface.exchange.formats import coco, folders, labelme, masks
from lithoface.exchange.source import Source, read_json

JSON_FORMATS = (labelme, coco)
UNREAD_LABEL_SUFFIXES = (".xml", ".txt")


@contextlib.contextmanager
def read(path: Path, *, folders_name_rock: bool = False) -> Iterator[Found]:
    """The entries' files exist until the block ends."""
    path = path.resolve()
    if not path.exists():
        raise Refusal(f"{path} does not exist.")
    with contextlib.ExitStack() as stack:
        if path.is_dir():
            source = Source(path)
        elif path.suffix.lower() == ".zip":
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER)))
            unpack(path, folder)
            source = Source(folder)
        elif path.name.lower() == masks.LABEL_MAP:
            source = Source(path.parent)
        else:
            # A label file's photos often lie in a folder beside its own.
            source = Source(path.parent.parent, label_file=path)
        found = _found_in(source)
        if not found.entries:
            raise Refusal(found.problems[0] if found.problems else f"{path} holds no photos.")
        if folders_name_rock and not source.is_one_file:
            folders.label(source, found)
        yield found


def _found_in(source: Source) -> Found:
    found = Found()
    for path in source.files:
        try:
            if path.suffix.lower() == ".json":
                _read_json_labels(path, source, found)
            elif path.name.lower() == masks.LABEL_MAP:
                masks.read(path, source, found)
        except (Refusal, OSError, msgspec.ValidationError) as error:
            found.problems.append(f"{path.name}: {cause_of(error)}")
    found.entries = _one_for_each_photo(found)
    taken = found.masks | {entry.photo for entry in found.entries}
    bare = [path for path in source.photos() if path not in taken]
    if stray := [path for path in bare if _looks_like_mask(path, source)]:
        found.problems.append(
            f"{stray[0].parent} looks like masks, but no {masks.LABEL_MAP} beside it names the classes."
        )
    found.entries += [Entry(path) for path in sorted(set(bare) - set(stray))]
    unread = [path for path in source.files if path.suffix.lower() in UNREAD_LABEL_SUFFIXES]
    if unread and not any(entry.is_labelled for entry in found.entries):
        found.notes.append(f"No labels were found. Only labelme, COCO and masks are read, not {unread[0].name}.")
    return found


def _read_json_labels(path: Path, source: Source, found: Found) -> None:
    content = read_json(path)
    for label_format in JSON_FORMATS:
        if isinstance(content, dict) and label_format.recognises(content):
            label_format.read(path, content, source, found)
            return
    (found.problems if source.is_one_file else found.notes).append(f"{path.name} is neither a labelme nor a COCO file.")


def _looks_like_mask(path: Path, source: Source) -> bool:
    in_mask_folder = path.parent != source.root and path.parent.name.casefold() in masks.MASK_FOLDERS
    return in_mask_folder and path.suffix.lower() == ".png" and len(source.photos_with_stem(path.stem)) > 1


def _one_for_each_photo(found: Found) -> list[Entry]:
    """Joins what several files say of one photo, such as its mask and its boxes."""
    by_photo: dict[Path, list[Entry]] = defaultdict(list)
    for entry in found.entries:
        by_photo[entry.photo].append(entry)
    joined = []
    for photo, (first, *others) in by_photo.items():
        for other in others:
            if (first.mask and other.mask) or (first.size and other.size and first.size != other.size):
                found.problems.append(f"{photo.name}: It has two sets of labels that do not fit together.")
                break
            shapes = [
                *(first.shapes or ()),
                *(shape for shape in other.shapes or () if shape not in (first.shapes or ())),
            ]
            first = dataclasses.replace(
                first, size=first.size or other.size, shapes=shapes, mask=first.mask or other.mask
            )
        else:
            joined.append(first)
    return joined
