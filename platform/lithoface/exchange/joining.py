"""Joins what several files say of one photo, such as its mask and its boxes, or its domains and its objects."""

import dataclasses
import functools
from collections import Counter, defaultdict
from collections.abc import Hashable
from pathlib import Path

import numpy as np

from lithoface.common.errors import Refusal
from lithoface.common.files import file_hash
from lithoface.common.messages import translatable
from lithoface.exchange.entries import Entry, Found, Mask, Shape

MISFIT = translatable("It has two sets of labels that do not fit together.")


def one_for_each_photo(entries: list[Entry], found: Found) -> list[Entry]:
    """`entries` has those of the preferred format first. Copies of a photo are one photo."""
    identities: dict[Path, Hashable] = {**_identities({entry.photo for entry in entries}), **found.faces}
    by_photo: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_photo[identities.get(entry.photo, entry.photo)].append(entry)
    joined = []
    for group in by_photo.values():
        sizes = {entry.size for entry in group if entry.size}
        if len(sizes) > 1:
            found.fail(group[0].photo, MISFIT)
        elif len(labelled := [entry for entry in group if entry.is_labelled]) > 1:
            joined.append(dataclasses.replace(_joined(labelled, found), size=next(iter(sizes), None)))
        else:
            joined.append((labelled or group)[0])
    return joined


def _identities(photos: set[Path]) -> dict[Path, str]:
    """The hash of each photo that has the same length as another."""
    lengths = {path: path.stat().st_size for path in photos if path.is_file()}
    counts = Counter(lengths.values())
    return {path: file_hash(path) for path, length in lengths.items() if counts[length] > 1}


def _joined(entries: list[Entry], found: Found) -> Entry:
    shapes: list[Shape] = []
    seen: set[Hashable] = set()
    # A layer comes from one format, since another's is nearly always a conversion of it.
    formats: dict[bool, str] = {}
    is_unnamed = False
    for entry in entries:
        own = entry.shapes or []
        kept = [shape for shape in own if formats.setdefault(shape.is_box, entry.format) == entry.format]
        if len(kept) < len(own):
            text = translatable("passed over %(format)s labels, since another format gives that layer too.")
            found.note(entry.photo, text % {"format": entry.format})
        shapes += [shape for shape in kept if _key(shape) not in seen]
        seen.update(map(_key, kept))
        is_unnamed |= entry.is_unnamed and bool(kept or entry.mask)
    masks = [entry.mask for entry in entries if entry.mask]
    mask = functools.partial(_agreed, masks) if masks else None
    return dataclasses.replace(entries[0], shapes=shapes, mask=mask, is_unnamed=is_unnamed)


def _key(shape: Shape) -> Hashable:
    return shape.name, shape.box, shape.pixels, *(ring.tobytes() for ring in shape.rings)


def _agreed(masks: list[Mask]) -> tuple[np.ndarray, dict[int, str]]:
    values, names = masks[0]()
    for other_values, other_names in (mask() for mask in masks[1:]):
        if names != other_names or not np.array_equal(values, other_values):
            raise Refusal(MISFIT)
    return values, names
