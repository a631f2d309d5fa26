"""Photos sorted into one folder for each rock type. Each is labelled as that rock from edge to edge."""

import shapely

from lithoface.exchange.entries import Entry, Found, Shape
from lithoface.exchange.source import Source
from lithoface.photos.decoding import MAX_SIDE

ANY_PHOTO = shapely.box(0, 0, MAX_SIDE, MAX_SIDE)


def label(source: Source, found: Found) -> None:
    """Where there are label files, folders have names such as `images`, which are no rock's."""
    if found.problems or any(entry.is_labelled for entry in found.entries):
        return
    found.entries = [
        entry
        if entry.photo.parent == source.root
        else Entry(entry.photo, shapes=[Shape(entry.photo.parent.name, ANY_PHOTO)])
        for entry in found.entries
    ]
    if loose := sum(not entry.is_labelled for entry in found.entries):
        found.notes.append(f"{loose} photos are in no rock type's folder, so they have no labels.")
