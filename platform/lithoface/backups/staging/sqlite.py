import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from django.db import connection

WAIT_SECONDS = 30


class Staging:
    """A file of its own."""

    def __init__(self) -> None:
        self._live = connection.settings_dict["NAME"]
        self._staged = Path(f"{self._live}.restoring")

    @contextlib.contextmanager
    def building(self) -> Iterator[None]:
        self.discard()
        _connect_to(str(self._staged))
        try:
            yield
        finally:
            _connect_to(self._live)

    def take_over(self) -> None:
        """Through SQLite and not by renaming, which would leave the old file's log, and its readers, behind."""
        with (
            contextlib.closing(sqlite3.connect(self._staged)) as staged,
            contextlib.closing(sqlite3.connect(self._live, timeout=WAIT_SECONDS)) as live,
            connection.wrap_database_errors,
        ):
            staged.backup(live)

    def discard(self) -> None:
        for suffix in ("-wal", "-shm", ""):
            Path(f"{self._staged}{suffix}").unlink(missing_ok=True)


def _connect_to(name: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = name
