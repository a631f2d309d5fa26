"""Which of the mine's classes each class of the files becomes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lithoface.common.errors import Forbidden, Refusal
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import class_ids_by_name


class Target(NamedTuple):
    kind: str
    # The name or the code of one of the mine's classes, or else the name of a new one.
    name: str

    @property
    def key(self) -> tuple[str, str]:
        return self.kind, name_key(self.name)


# Given the kind and the name that a class was found as. None skips it.
Targets = Callable[[str, str], Target | None]
# By the `key` of a class as it was found.
Choices = dict[tuple[str, str], Target | None]
NO_NEW_CLASSES = translatable(
    'Only an administrator can add the class "%(name)s". Choose one of the mine\'s, or skip it.'
)


def chosen(choices: Choices, *, is_unnamed: bool = False) -> Targets:
    """A class that nobody chose for keeps its own name, if it has one."""

    def target(kind: str, name: str) -> Target | None:
        own = Target(kind, name)
        if is_unnamed and own.key not in choices:
            text = translatable(
                'There is no labelmap.txt, data.yaml or classes.txt to name "%(name)s". Add one, or choose a class.'
            )
            raise Refusal(text % {"name": name})
        return choices.get(own.key, own)

    return target


def class_ids(mine: Mine, wanted: Iterable[Target], declared: list[Target], *, may_create: bool) -> list[int]:
    """Creates those that are new. Any that the files declare before them come first, so that ids keep their order."""
    known = {(kind, key): i for kind in ClassKind.values for key, i in class_ids_by_name(mine, kind).items()}
    places = {target.key: place for place, target in reversed(list(enumerate(declared)))}
    ids = []
    for target in wanted:
        if target.key not in known and not may_create:
            raise Forbidden(NO_NEW_CLASSES % {"name": target.name})
        for each in () if target.key in known else (*declared[: places.get(target.key, 0)], target):
            if each.kind == target.kind and each.key not in known:
                known[each.key] = create_class(mine, each.kind, each.name).class_id
        ids.append(known[target.key])
    return ids
