"""A mine's domains and object classes."""

from itertools import count
from typing import Any

from django.db import transaction
from django.utils.text import slugify
from django.utils.translation import gettext

from lithoface.common.errors import Conflict, Refusal
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.mines.models import ClassKind, MapClass, Mine
from lithoface.mines.naming import rename

# Okabe and Ito's colours, then Paul Tol's: both sets stay distinct with colour blindness.
PALETTES: dict[str, list[str]] = {
    ClassKind.DOMAIN: [
        *("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00"),
        *("#44aa99", "#882255", "#999933", "#332288", "#bbbbbb"),
    ],
    ClassKind.OBJECT: ["#dddddd", "#ee8866", "#99ddff", "#eedd88", "#ffaabb", "#bbcc33", "#77aadd", "#44bb99"],
}


@transaction.atomic
def create_class(mine: Mine, kind: str, name: str, code: str = "", colour: str = "", **details: Any) -> MapClass:
    # Holding the mine's row keeps two new classes from taking one id.
    Mine.objects.select_for_update(no_key=True).get(pk=mine.pk)
    siblings = list(MapClass.objects.filter(mine=mine, kind=kind))
    class_id = max((sibling.class_id for sibling in siblings), default=0) + 1
    if class_id > MAX_CLASS_ID:
        raise Refusal(gettext("A mine can have at most %(limit)s classes of each kind.") % {"limit": MAX_CLASS_ID})
    palette = PALETTES[kind]
    return update_class(
        MapClass(mine=mine, kind=kind, class_id=class_id),
        name=name,
        code=code or _free_code(name, {sibling.code for sibling in siblings}),
        colour=colour or palette[(class_id - 1) % len(palette)],
        **details,
    )


@transaction.atomic
def update_class(map_class: MapClass, **changes: Any) -> MapClass:
    for field, value in changes.items():
        setattr(map_class, field, value)
    rename(map_class, map_class.name)
    map_class.code = map_class.code.upper()
    if not map_class.retired:
        map_class.merged_into = None
    others = MapClass.objects.filter(mine=map_class.mine, kind=map_class.kind).exclude(pk=map_class.pk)
    if others.filter(key=map_class.key).exists():
        raise Conflict(gettext('This mine has a class named "%(name)s" already.') % {"name": map_class.name})
    if others.filter(code=map_class.code).exists():
        raise Conflict(gettext("This mine has a class with the code %(code)s already.") % {"code": map_class.code})
    map_class.save()
    return map_class


@transaction.atomic
def merge_domain(domain: MapClass, into: int) -> None:
    """No map changes, so restoring the domain undoes it."""
    Mine.objects.select_for_update(no_key=True).get(pk=domain.mine_id)
    in_use = MapClass.objects.filter(mine=domain.mine_id, kind=ClassKind.DOMAIN, retired=False)
    if domain.kind != ClassKind.DOMAIN or not in_use.exclude(pk=domain.pk).filter(class_id=into).exists():
        raise Refusal(gettext("A domain can be merged only into another domain that is in use."))
    update_class(domain, retired=True, merged_into=into)


def _free_code(name: str, taken: set[str]) -> str:
    stem = slugify(name).replace("-", "").upper()[:8] or "CLASS"
    return next(code for number in count(1) if (code := stem if number == 1 else f"{stem}{number}") not in taken)
