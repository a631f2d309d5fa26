"""Finds the photos and labels at a path, whatever their format."""

import contextlib
import dataclasses
from collections.abc import Iterator
from pathlib import Path

import msgspec

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.messages import translatable
from lithoface.common.scratch import scratch_folder
from lithoface.exchange.archives import unpack
from lithoface.exchange.entries import BadCompanion, Entry, Found
from lithoface.exchange.formats import READERS, folders, label_maps, masks
from lithoface.exchange.joining import one_for_each_photo
from lithoface.exchange.label_files import LabelFile
from lithoface.exchange.source import NotFound, Source
from lithoface.exchange.stored import StoredPhotos
from lithoface.exchange.watching import Watcher, unwatched
from lithoface.mines.models import Mine

MAX_SHAPES_IN_ALL = 2_000_000
LEFT_OUT = translatable("It was left out, since a file that may hold its labels could not be read.")
CLASS_LISTS = (*label_maps.FILE_NAMES, "classes.txt", "labels.txt", "*.yaml", "*.yml", "*.names")
# Files that come with label sets, and hold no labels.
COMPANIONS = (
    *("readme*", "licen[sc]e*", "manifest*.json*", "thumbs.db", "desktop.ini", "*.cache", "notes.json", "obj.data"),
    *("imagesets/*/*.txt", "train.txt", "val*.txt", "test.txt", *CLASS_LISTS),
)


@contextlib.contextmanager
def read(
    path: Path, *, mine: Mine | None = None, folders_name_rock: bool = False, watch: Watcher = unwatched
) -> Iterator[Found]:
    """The entries' files exist until the block ends. Labels that come without photos are for those of `mine`."""
    path = path.resolve()
    if not path.exists():
        raise Refusal(f"{path} does not exist.")
    with scratch_folder("import") as scratch:
        root, label_file = path, None
        if path.is_file() and path.suffix.lower() == ".zip":
            (root := scratch / "zip").mkdir()
            unpack(path, root)
        elif path.is_file() and _is_like(path, CLASS_LISTS):
            root = path.parent
        elif path.is_file():
            # A label file's photos often lie in a folder beside its own.
            root, label_file = path.parent.parent, path
        found, stored = Found(root), StoredPhotos(mine, scratch)
        _read_all(Source(root, scratch, stored.named, label_file), found, stored, watch)
        if folders_name_rock and not label_file and folders.could_name_rock(found):
            folders.label(found)
        if not found.entries and not found.problems:
            raise Refusal(translatable("There are no photos or labels in it."))
        yield found


def _read_all(source: Source, found: Found, stored: StoredPhotos, watch: Watcher) -> None:
    if not source.is_one_file:
        masks.set_apart(source, found)
    photos = source.photos()
    entries: list[Entry] = []
    unread: dict[Path, type[Exception]] = {}
    unknown, shapes = [], 0
    for path in watch(sorted(set(source.files) - set(photos) - found.used), translatable("Reading labels")):
        file = LabelFile(path)
        try:
            if not (reader := next((reader for reader in READERS if reader.recognises(file, source)), None)):
                unknown.append(path)
                continue
            for entry in reader.read(file, source, found):
                entries.append(dataclasses.replace(entry, format=reader.NAME))
                shapes += len(entry.shapes or ())
        except (Refusal, OSError, UnicodeError, msgspec.ValidationError) as error:
            found.fail(path, error)
            unread[path] = type(error)
        if shapes > MAX_SHAPES_IN_ALL:
            text = translatable("It holds more than %(limit)s shapes. Import it in parts.")
            raise TooLarge(text % {"limit": f"{MAX_SHAPES_IN_ALL:,}"})
    for path in unknown:
        if not entries and not unread and path.name.lower() in label_maps.FILE_NAMES:
            found.fail(path, translatable("There is no folder named masks or SegmentationClass beside it."))
            unread[path] = Refusal
        elif source.is_one_file or not (path in found.used or _is_like(path, COMPANIONS)):
            remark = found.fail if source.is_one_file else found.note
            remark(path, translatable("It is neither a photo nor a label file of a known format."))
    order = [reader.NAME for reader in READERS]
    entries = stored.settle(sorted(entries, key=lambda entry: order.index(entry.format)), found)
    labelled = {entry.photo for entry in entries}
    found.entries = one_for_each_photo(entries, found) + [Entry(path) for path in photos if path not in labelled]
    _hold_back(unread, source, found)


def _hold_back(unread: dict[Path, type[Exception]], source: Source, found: Found) -> None:
    """A photo comes in with all its labels or not at all, so it waits for a label file that could not be read."""
    waiting: set[Path | None] = set()
    for path, fault in unread.items():
        try:
            twin = source.twin_of(path, masks.MARKED.sub("", path.stem))
        except Refusal:
            twin = None
        waiting.add(twin if twin or fault is not NotFound else path)
        if twin and fault is BadCompanion:
            found.fail(twin, LEFT_OUT)
    # None stands for a file of many photos, which may label any that has no labels.
    bare = {entry.photo for entry in found.entries if not entry.is_labelled} - waiting if None in waiting else set()
    for photo in sorted(bare):
        found.fail(photo, LEFT_OUT)
    found.entries = [entry for entry in found.entries if entry.photo not in waiting and entry.photo not in bare]


def _is_like(path: Path, patterns: tuple[str, ...]) -> bool:
    return any(path.match(pattern, case_sensitive=False) for pattern in patterns)
