import contextlib
from collections.abc import Iterator
from typing import Any

from django.db import connection, transaction

from lithoface.backups.locking import BUSY
from lithoface.backups.schema import applied_migrations
from lithoface.common.errors import Refusal

STAGED = "lithoface_restoring"


class Staging:
    """A schema of its own."""

    def __init__(self) -> None:
        # Another host has another lock file. This lock goes with the connection.
        if not _run("SELECT pg_try_advisory_lock(hashtext(%s))", STAGED):
            raise Refusal(BUSY)
        self._live = connection.ops.quote_name(_run("SELECT current_schema()"))
        self._tables: list[str] = []

    @contextlib.contextmanager
    def building(self) -> Iterator[None]:
        self.discard()
        _run(f"CREATE SCHEMA {STAGED}")
        _run(f"SET search_path TO {STAGED}")
        try:
            yield
            self._tables = connection.introspection.table_names()
            # Without statistics, the first queries on a large site would take minutes.
            _run(f"ANALYZE {_listed(self._tables)}")
        finally:
            _run("RESET search_path")

    @transaction.atomic
    def take_over(self) -> None:
        """Tables that somebody else keeps in the same database stay."""
        ours = ("django_", *{f"{app}_" for app, _ in applied_migrations()})
        if old := [table for table in connection.introspection.table_names() if table.startswith(ours)]:
            _run(f"DROP TABLE {_listed(old)}")
        for table in self._tables:
            _run(f"ALTER TABLE {STAGED}.{_listed([table])} SET SCHEMA {self._live}")
        _run(f"DROP SCHEMA {STAGED}")

    def discard(self) -> None:
        _run(f"DROP SCHEMA IF EXISTS {STAGED} CASCADE")


def _listed(tables: list[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, tables))


def _run(statement: str, *values: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(statement, values or None)
        return cursor.fetchone()[0] if cursor.description else None
