"""What an import would bring, found without storing anything."""

from collections import Counter
from dataclasses import dataclass, field

from lithoface.common.errors import Refusal, TooLarge, cause_of
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.entries import Entry, Found, Remark
from lithoface.exchange.labelling import found_as, size_drawn_at
from lithoface.exchange.stored import facts_of
from lithoface.exchange.targets import Target
from lithoface.exchange.watching import Watcher
from lithoface.mines.models import ClassKind, MapClass
from lithoface.mines.naming import rename

MAX_CLASSES = 1000


@dataclass
class FoundClass:
    kind: str
    # As the files first spell it.
    name: str
    photos: int = 0
    # A mask counts as one.
    shapes: int = 0


@dataclass
class Preview:
    problems: Counter[Remark]
    notes: Counter[Remark]
    formats: list[str] = field(default_factory=list)
    photos: int = 0
    labelled: int = 0
    # Labels for photos that the mine has, told by their names.
    matched: int = 0
    classes: list[FoundClass] = field(default_factory=list)


def preview_of(found: Found, kind: str | None, watch: Watcher) -> Preview:
    preview = Preview(Counter(found.problems), Counter(found.notes))
    classes: dict[tuple[str, str], FoundClass] = {}
    for entry in watch(found.entries, translatable("Checking photos")):
        try:
            shapes = _classes_in(entry, found, kind)
        except (Refusal, FileNotFoundError, PermissionError) as error:
            preview.problems[Remark(found.name_of(entry.photo), cause_of(error))] += 1
            continue
        preview.photos += 1
        preview.labelled += bool(shapes)
        preview.matched += entry.photo in found.faces
        if entry.format and entry.format not in preview.formats:
            preview.formats.append(entry.format)
        for target in dict.fromkeys(shapes):
            classes.setdefault(target.key, FoundClass(target.kind, " ".join(target.name.split())))
        for key, count in Counter(target.key for target in shapes).items():
            classes[key].photos += 1
            classes[key].shapes += count
        if len(classes) > MAX_CLASSES:
            raise TooLarge(translatable("Its labels have more than %(limit)s classes.") % {"limit": f"{MAX_CLASSES:,}"})
    places = {name_key(name): place for place, name in reversed(list(enumerate(found.class_names)))}
    preview.classes = sorted(
        classes.values(), key=lambda each: (each.kind, places.get(name_key(each.name), len(places)))
    )
    return preview


def _classes_in(entry: Entry, found: Found, kind: str | None) -> list[Target]:
    facts = facts_of(entry, found)
    values, names = entry.mask() if entry.mask else (None, {})
    size_drawn_at(entry, values, facts)
    classes = [Target(kind or ClassKind.DOMAIN, name) for name in names.values()]
    classes += [Target(found_as(shape, kind), shape.name) for shape in entry.shapes or ()]
    for name in {target.name for target in classes}:
        rename(MapClass(), name)
    return classes
