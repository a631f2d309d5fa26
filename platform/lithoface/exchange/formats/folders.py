"""Photos sorted into one folder for each rock type. Each is labelled as that rock from edge to edge."""

from lithoface.common.messages import translatable
from lithoface.exchange.conventions import FOLDERS_FORMAT
from lithoface.exchange.entries import Entry, Found, Shape
from lithoface.geometry.document import MAX_CLASS_ID

WHOLE_PHOTO = (0, 0, 1, 1)


def could_name_rock(found: Found) -> bool:
    """Where there are label files, folders have names such as `images`, which are no rock's."""
    if found.problems or any(entry.is_labelled for entry in found.entries):
        return False
    return (
        0
        < len({entry.photo.parent.name for entry in found.entries if entry.photo.parent != found.root})
        <= MAX_CLASS_ID
    )


def label(found: Found) -> None:
    found.entries = [
        entry
        if entry.photo.parent == found.root
        else Entry(
            entry.photo,
            shapes=[Shape(entry.photo.parent.name, box=WHOLE_PHOTO, is_relative=True)],
            format=FOLDERS_FORMAT,
        )
        for entry in found.entries
    ]
    if loose := sum(not entry.is_labelled for entry in found.entries):
        text = translatable("%(count)s photos are in no rock type's folder, so they have no labels.")
        found.note(found.root, text % {"count": loose})
