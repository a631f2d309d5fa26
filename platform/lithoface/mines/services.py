"""Mines, and their levels and headings."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from lithoface.common.errors import Conflict, Refusal
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Heading, Level, Mine, Policy
from lithoface.mines.naming import rename

# Rock shows through mesh and between the bolts, so those boxes weaken the labels under them without hiding them.
OBJECT_CLASSES = [
    (translatable("Mesh"), "MESH", Policy.DOWNWEIGHT),
    (translatable("Support"), "SUPPORT", Policy.DOWNWEIGHT),
    (translatable("Water reflection"), "WATER", Policy.DOWNWEIGHT),
    (translatable("Lamp"), "LAMP", Policy.MASK),
    (translatable("Paint mark"), "PAINT", Policy.MASK),
    (translatable("Fragmented material"), "MUCK", Policy.MASK),
]


@transaction.atomic
def create_mine(name: str, **settings: Any) -> Mine:
    """Its first object classes are named in the language of whoever creates it."""
    mine = update_mine(Mine(), name=name, **settings)
    for class_name, code, policy in OBJECT_CLASSES:
        create_class(mine, ClassKind.OBJECT, gettext(class_name), code=code, policy=policy)
    return mine


@transaction.atomic
def update_mine(mine: Mine, **changes: Any) -> Mine:
    for field, value in changes.items():
        setattr(mine, field, value)
    rename(mine, mine.name)
    if Mine.objects.filter(key=mine.key).exclude(pk=mine.pk).exists():
        raise Conflict(gettext('There is a mine named "%(name)s" already.') % {"name": mine.name})
    mine.save()
    return mine


def heading_named(mine: Mine, level: str, heading: str) -> Heading | None:
    """The heading, created where it is new; or None when neither name is given."""
    if not heading:
        if level:
            raise Refusal(gettext("Name the heading as well as the level."))
        return None
    found, _ = Level.objects.get_or_create(mine=mine, key=name_key(level), defaults={"name": level})
    return Heading.objects.get_or_create(level=found, key=name_key(heading), defaults={"name": heading})[0]
