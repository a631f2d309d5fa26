import contextlib
from collections.abc import Iterator

from django.conf import settings
from filelock import FileLock, Timeout

from lithoface.common.errors import Refusal

BUSY = "Another backup or restore of this site is under way."


@contextlib.contextmanager
def one_at_a_time() -> Iterator[None]:
    try:
        held = FileLock(settings.DATA_FOLDER / "backup.lock").acquire(blocking=False)
    except Timeout as error:
        raise Refusal(BUSY) from error
    with held:
        yield
