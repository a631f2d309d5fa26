from collections.abc import Iterable, Sequence
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def with_progress(items: Sequence[Item], doing: str) -> Iterable[Item]:
    """Shows a command's progress on standard error."""
    return tqdm(items, desc=doing, unit=" photos", mininterval=1)
