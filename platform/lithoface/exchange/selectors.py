from lithoface.common.names import name_key
from lithoface.mines.models import ClassKind, MapClass, Mine
from lithoface.mines.selectors import class_ids_by_name, classes_of

# By kind, and by the `name_key` of each name and code.
Classes = dict[tuple[str, str], MapClass]


def classes_by_key(mine: Mine | None) -> Classes:
    found = {}
    for kind in ClassKind.values if mine else ():
        assert mine
        classes = classes_of(mine, kind)
        found |= {(kind, key): classes[class_id] for key, class_id in class_ids_by_name(mine, kind).items()}
    return found


def class_like(wanted: tuple[str, str], classes: Classes) -> MapClass | None:
    """The class of that kind and name, or else one of the other kind: mesh drawn as a polygon is still mesh."""
    kind, name = wanted
    return next(filter(None, (classes.get((each, name_key(name))) for each in (kind, *ClassKind.values))), None)
