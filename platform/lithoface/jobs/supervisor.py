"""What `serve` runs beside the web server: the workers, and the sweep for stuck jobs."""

import logging
import time

from django.conf import settings
from django.db import DatabaseError, close_old_connections

from lithoface.common.processes import start_command, stop
from lithoface.jobs import services
from lithoface.jobs.models import QUEUES, Job, JobKind
from lithoface.jobs.running import worker_name

logger = logging.getLogger(__name__)

TICK_SECONDS = 5


def supervise(queues: list[str]) -> None:
    """Keeps one worker on each queue until interrupted, then stops them and puts their jobs back."""
    unused = None if settings.MAILERS else QUEUES[JobKind.MAIL]
    workers = {queue: start_command("worker", queue) for queue in queues if queue != unused}
    try:
        services.resend_waiting(all_now=True)
        while True:
            time.sleep(TICK_SECONDS)
            try:
                close_old_connections()
                for queue, worker in workers.items():
                    if worker.poll() is not None:
                        logger.warning("The %s worker stopped with status %s; restarting it.", queue, worker.returncode)
                        _release_jobs_of(worker.pid)
                        workers[queue] = start_command("worker", queue)
                services.release_stale()
                services.resend_waiting()
            except DatabaseError as error:
                logger.warning("Could not look for stuck jobs: %s", error)
    finally:
        for worker in workers.values():
            stop(worker)
        for worker in workers.values():
            _release_jobs_of(worker.pid)


def _release_jobs_of(process_id: int) -> None:
    services.release(Job.objects.filter(worker=worker_name(process_id)))
