import contextlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from django.conf import settings

ABANDONED_AFTER = timedelta(days=3)


@contextlib.contextmanager
def scratch_folder(purpose: str) -> Iterator[Path]:
    # A worker that was killed leaves its own behind.
    for old in settings.DATA_FOLDER.glob("*-scratch"):
        with contextlib.suppress(OSError):
            if old.stat().st_mtime < time.time() - ABANDONED_AFTER.total_seconds():
                shutil.rmtree(old)
    # The system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER, prefix=f"{purpose}-", suffix="-scratch") as folder:
        yield Path(folder)
