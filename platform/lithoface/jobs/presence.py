"""How workers and schedulers let the site know that they are there, and on what machine."""

import contextlib
import logging
import os
import socket
import threading
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Any

import psutil
from django.db import Error, connection
from django.db.models.functions import Now

from lithoface.common import disk
from lithoface.common.errors import cause_of
from lithoface.jobs.gpus import gpus
from lithoface.jobs.models import Presence

logger = logging.getLogger(__name__)

ANNOUNCE_SECONDS = 5
FORGOTTEN_AFTER = timedelta(days=1)


def own_name() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


def ended(names: Iterable[str]) -> list[str]:
    """Those that are of this machine and no longer run.

    The caller holds no job, so its own name is an earlier process's: a container starts with the same id each time.
    """
    local = {name: int(name.rpartition(":")[2]) for name in names if name.startswith(f"{socket.gethostname()}:")}
    return [name for name, process_id in local.items() if name == own_name() or not _is_running(process_id)]


def _is_running(process_id: int) -> bool:
    try:
        return psutil.Process(process_id).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return psutil.pid_exists(process_id)


def announce(duties: list[str]) -> None:
    facts: dict[str, Any] = {"duties": duties, "gpus": gpus(), **disk.usage()}
    if not Presence.objects.filter(name=own_name()).update(seen_at=Now(), **facts):
        Presence.objects.create(name=own_name(), host=socket.gethostname(), seen_at=Now(), **facts)


def forget_the_long_gone() -> None:
    Presence.objects.filter(seen_at__lt=Now() - FORGOTTEN_AFTER).delete()


@contextlib.contextmanager
def announcing(duties: Callable[[], list[str]]) -> Iterator[None]:
    """From a thread, since a worker may spend hours on one job."""
    leaving = threading.Event()

    def keep_announcing() -> None:
        while not leaving.is_set():
            try:
                announce(duties())
            except Error as error:
                logger.warning("Could not report to the database: %s", cause_of(error))
                connection.close()
            leaving.wait(ANNOUNCE_SECONDS)
        with contextlib.suppress(Error):
            Presence.objects.filter(name=own_name()).delete()
        connection.close()

    thread = threading.Thread(target=keep_announcing, daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        thread.join(ANNOUNCE_SECONDS)
