"""Failures of the machine and not of the request: a full disk, and a database that is down."""

import errno
import logging
import sqlite3
import time
from collections.abc import Callable

from django.db import Error, InterfaceError, OperationalError, connection

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.messages import translatable

logger = logging.getLogger(__name__)

POSTGRESQL_DISK_FULL = "53100"
# Connection exceptions, too many connections, and shutdowns. A connection that was lost has no state at all.
POSTGRESQL_AWAY = ("08", "53300", "57P")
RETRY_SECONDS = 1


class DiskFull(Refusal):
    code = "disk_full"
    status = 507

    def __init__(self) -> None:
        super().__init__(translatable("The server's disk is full. Ask an administrator to make room, then try again."))


class DatabaseDown(Refusal):
    code = "no_database"
    status = 503

    def __init__(self) -> None:
        super().__init__(translatable("The server cannot reach its database. Try again in a moment."))


def outage_behind(error: BaseException | None) -> DiskFull | DatabaseDown | None:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DiskFull()
    if isinstance(error, InterfaceError):
        return DatabaseDown()
    if isinstance(error, OperationalError):
        return _outage_of_database(error.__cause__)
    return outage_behind(error.__cause__) if error else None


def patiently[Result](query: Callable[[], Result]) -> Result:
    """Waits out an outage, for a worker, which has nothing better to do."""
    has_warned = False
    while True:
        try:
            return query()
        except Error as error:
            if connection.in_atomic_block or not outage_behind(error):
                raise
            if not has_warned:
                logger.warning("Waiting for the database: %s", cause_of(error))
            has_warned = True
            drop_broken_connection()
            time.sleep(RETRY_SECONDS)


def drop_broken_connection() -> None:
    """The next query opens another. One that works is kept, since a cursor may be open on it."""
    if not connection.is_usable():
        connection.close()


def _outage_of_database(cause: BaseException | None) -> DiskFull | DatabaseDown | None:
    if isinstance(cause, sqlite3.Error):
        code = getattr(cause, "sqlite_errorcode", 0)
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE):
            return DiskFull()
        # The low byte is a code's family. Of the busy family only this one passes with time.
        is_away = code == sqlite3.SQLITE_BUSY or code & 0xFF in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR)
        return DatabaseDown() if is_away else None
    state = getattr(cause, "sqlstate", None)
    if state == POSTGRESQL_DISK_FULL:
        return DiskFull()
    return DatabaseDown() if state is None or state.startswith(POSTGRESQL_AWAY) else None
