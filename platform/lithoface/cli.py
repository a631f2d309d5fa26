"""The `lithoface` command: Django's management entry point, with migration first and failures in one line."""

import io
import os
import signal
import sys

import django
from django.conf import settings
from django.core.management import call_command, execute_from_command_line
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.outages import patiently
from lithoface.common.processes import exit_with_parent

WITHOUT_SCHEMA = {"help", "version", "check", "migrate", "makemigrations", "showmigrations", "spectacular", "weights"}
# These work at the schema that they find, so that a backup before an upgrade holds the site as it was.
WITHOUT_SCHEMA |= {"backup", "restore"}
# Nobody is waiting at a terminal for these, so they wait for a database that is down.
PATIENT = {"worker", "scheduler", "train_job"}
INTERRUPTED = 130


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "lithoface.settings"
    sys.argv[0] = "lithoface"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A class name that the terminal's encoding lacks must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    # A service manager's stop cleans up like Ctrl+C. A shell starts background commands with SIGINT ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        exit_with_parent()
        django.setup()
        if _needs_schema(sys.argv[1:]):
            if sys.argv[1] in PATIENT:
                patiently(_prepare_schema)
            else:
                _prepare_schema()
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except (Refusal, OSError, OperationalError, ModuleNotFoundError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"lithoface: {cause_of(error)}")


def _needs_schema(arguments: list[str]) -> bool:
    if not arguments or {"-h", "--help", "--version"} & set(arguments):
        return False
    return arguments[0] not in WITHOUT_SCHEMA


def _prepare_schema() -> None:
    # Two commands started together on a new site would both create the tables.
    with FileLock(settings.DATA_FOLDER / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            return
        if connection.vendor != "sqlite":
            raise Refusal("The database is not up to date. Run `lithoface migrate` first.")
        call_command("migrate", verbosity=0)
