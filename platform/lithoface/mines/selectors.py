from django.db.models import QuerySet
from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.mines.models import ClassKind, Heading, MapClass, Mine


def find_mine(name: str) -> Mine | None:
    return Mine.objects.filter(key=name_key(name)).first()


def mine_named(name: str) -> Mine:
    if mine := find_mine(name):
        return mine
    known = ", ".join(Mine.objects.values_list("name", flat=True)) or "none yet"
    raise Refusal(f'There is no mine named "{name}". This site has: {known}.')


def classes_of(mine: Mine, kind: str) -> dict[int, MapClass]:
    return {map_class.class_id: map_class for map_class in mine.classes.all() if map_class.kind == kind}


def merged_domains(mine: Mine) -> dict[int, int]:
    """Each merged domain's id -> that of the domain that stands for it now, however many merges later."""
    steps = {i: each.merged_into for i, each in classes_of(mine, ClassKind.DOMAIN).items() if each.merged_into}

    def last(class_id: int) -> int:
        return last(steps[class_id]) if class_id in steps else class_id

    return {class_id: last(class_id) for class_id in steps}


def class_ids_by_name(mine: Mine, kind: str) -> dict[str, int]:
    """Keyed by `name_key` of each name and code. Where one class's name is another's code, the name wins."""
    classes = classes_of(mine, kind).values()
    return {name_key(each.code): each.class_id for each in classes} | {each.key: each.class_id for each in classes}


def domain_named(mine: Mine, name: str) -> int:
    if class_id := class_ids_by_name(mine, ClassKind.DOMAIN).get(name_key(name)):
        return class_id
    problem = gettext('No domain is named "%(name)s". Name the folder after one, or have an administrator add it.')
    raise Refusal(problem % {"name": name})


def headings_of(mine: Mine) -> QuerySet[Heading]:
    return Heading.objects.filter(level__mine=mine).select_related("level").order_by("level__key", "key")
