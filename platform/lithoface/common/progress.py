from collections.abc import Iterable, Sequence

from tqdm import tqdm


def with_progress[Item](items: Sequence[Item], doing: str, unit: str = "photos") -> Iterable[Item]:
    """Shows a command's progress on standard error."""
    return tqdm(items, desc=doing, unit=f" {unit}", mininterval=1)
