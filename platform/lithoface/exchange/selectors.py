from typing import Any

from django.db.models import QuerySet

from lithoface.common.names import name_key
from lithoface.exchange.models import Import
from lithoface.mines.models import ClassKind, MapClass, Mine
from lithoface.mines.selectors import class_ids_by_name, classes_of, merged_domains

# By kind, and by the `name_key` of each name and code.
Classes = dict[tuple[str, str], MapClass]


def classes_by_key(mine: Mine | None) -> Classes:
    found: Classes = {}
    if mine is None:
        return found
    for kind in ClassKind.values:
        classes = classes_of(mine, kind)
        found |= {(kind, key): classes[class_id] for key, class_id in class_ids_by_name(mine, kind).items()}
    return found


def class_like(wanted: tuple[str, str], classes: Classes) -> MapClass | None:
    """The class of that kind and name, or else one of the other kind: mesh drawn as a polygon is still mesh."""
    kind, name = wanted
    return next(filter(None, (classes.get((each, name_key(name))) for each in (kind, *ClassKind.values))), None)


def imports_of(mine: Mine) -> QuerySet[Import]:
    return mine.imports.filter(is_discarded=False).select_related("job", "created_by")


def suggestions(upload: Import) -> list[dict[str, Any]]:
    """The preview's classes, each with the mine's class of its name as they stand now."""
    known, merged = classes_by_key(upload.mine), merged_domains(upload.mine)
    rows = []
    for each in upload.found_classes:
        row = {**each, "found_as": each["kind"], "class_id": None}
        if own := class_like((each["kind"], each["name"]), known):
            now = merged.get(own.class_id) if own.kind == ClassKind.DOMAIN else None
            row |= {"kind": own.kind, "class_id": now or own.class_id}
        rows.append(row)
    return rows
