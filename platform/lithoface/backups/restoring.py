"""Checks a backup, builds its site at the schema that it was made at, migrates that, and puts it in place."""

import contextlib
import functools
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction

from lithoface.accounts.models import User
from lithoface.backups import archive
from lithoface.backups.leftovers import discard_leftovers, note_adding
from lithoface.backups.locking import one_at_a_time
from lithoface.backups.rows import load_rows
from lithoface.backups.schema import create_tables, require_known, tables_at
from lithoface.backups.staging import postgresql, sqlite
from lithoface.common.errors import Conflict, Refusal, cause_of
from lithoface.common.files import stored_names
from lithoface.common.progress import with_progress
from lithoface.common.secret_key import replace_secret_key
from lithoface.mines.models import Mine

FILES_AT_ONCE = 8


def check_backup(path: Path) -> archive.Manifest:
    with _verified(path) as backup:
        return backup.manifest


def restore(path: Path, *, replace: bool = False) -> archive.Manifest:
    _require_vacancy(replace)
    with one_at_a_time(), _verified(path) as backup:
        staging = (sqlite if connection.vendor == "sqlite" else postgresql).Staging()
        try:
            with _files_of(backup):
                with staging.building():
                    create_tables(backup.manifest.migrations)
                    _load_tables(backup)
                    call_command("migrate", verbosity=0)
                _require_vacancy(replace)
            staging.take_over()
        except DatabaseError as error:
            raise Refusal(f"The database refused the restore: {cause_of(error)}") from error
        finally:
            staging.discard()
        if settings.SECRET_KEY_FILE and archive.SECRET_KEY in backup.sums:
            replace_secret_key(settings.SECRET_KEY_FILE, backup.open(archive.SECRET_KEY).read().decode())
        discard_leftovers(backup.stored_names())
        return backup.manifest


@contextlib.contextmanager
def _verified(path: Path) -> Iterator[archive.Reader]:
    with archive.reading(path) as backup:
        backup.verify(functools.partial(with_progress, doing="Checking", unit="files"))
        require_known(backup.manifest.migrations, str(path))
        yield backup


def _require_vacancy(replace: bool) -> None:
    try:
        tables = connection.introspection.table_names()
    except DatabaseError as error:
        advice = " Restore into a new data folder." if connection.vendor == "sqlite" else ""
        raise Refusal(f"The site's database cannot be read: {cause_of(error)}.{advice}") from error
    if not replace and any(model._meta.db_table in tables and model.objects.exists() for model in (User, Mine)):
        raise Conflict("This site has accounts or mines already. To lose them for the backup's, add --replace.")


@contextlib.contextmanager
def _files_of(backup: archive.Reader) -> Iterator[None]:
    """Before the rows, since a migration may read them. If the restore then fails, the new ones go again."""
    added = sorted(set(backup.stored_names()).difference(stored_names()))
    note = note_adding(added)
    try:
        _store_files(backup)
        yield
    except BaseException:
        with contextlib.suppress(OSError):
            for name in (*added, note):
                default_storage.delete(name)
        raise


def _store_files(backup: archive.Reader) -> None:
    """Several at once, since each waits for its flush or for the bucket. Only this thread opens and closes them."""

    def store(name: str, content: IO[bytes]) -> IO[bytes]:
        default_storage.save(name, File(content))
        return content

    names = backup.stored_names()
    contents = (backup.open(archive.FILES + name) for name in with_progress(names, "Restoring", "files"))
    with ThreadPoolExecutor(FILES_AT_ONCE) as pool:
        for content in pool.map(store, names, contents, buffersize=2 * FILES_AT_ONCE):
            content.close()


def _load_tables(backup: archive.Reader) -> None:
    tables = tables_at(backup.manifest.migrations)
    with transaction.atomic(), connection.cursor() as cursor:
        # A migration may have made rows, which the backup holds as they are now.
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in tables.values()]):
            cursor.execute(statement)
        for label in with_progress(list(backup.manifest.rows), "Restoring", "tables"):
            try:
                with backup.open(archive.table_member(label)) as lines:
                    load_rows(tables[label], lines)
            except DatabaseError as error:
                raise Refusal(f"The database refused {label}: {cause_of(error)}. Nothing was changed.") from error
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
