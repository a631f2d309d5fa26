"""How long work tells a command or a job how far it has come."""

from collections.abc import Iterable, Sequence
from typing import Protocol


class Watcher(Protocol):
    def __call__[Item](self, items: Sequence[Item], doing: str, /) -> Iterable[Item]: ...


def unwatched[Item](items: Sequence[Item], doing: str) -> Iterable[Item]:
    return items
