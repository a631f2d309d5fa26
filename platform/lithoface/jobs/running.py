"""The worker's side of a job: claim it, keep it alive, and record how it ended."""

import contextlib
import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from uuid import UUID

from django.db import DatabaseError, connection
from django.db.models import F, QuerySet
from django.db.models.functions import Now

from lithoface.common.errors import Refusal, cause_of
from lithoface.jobs.models import Job, JobState

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5
REPORT_SECONDS = 0.5


class Cancelled(Exception):
    """The job was cancelled, or given to another worker."""


class Attempt:
    """One worker's hold on a job. Its writes do nothing once the job has been taken back."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._reported_at = 0.0

    @property
    def row(self) -> QuerySet[Job]:
        return Job.objects.filter(pk=self.job.pk, state=JobState.RUNNING, attempts=self.job.attempts)

    def report(self, progress: float, message: str) -> None:
        """Shows progress, and raises Cancelled where the work should stop."""
        if time.monotonic() - self._reported_at < REPORT_SECONDS:
            return
        self._reported_at = time.monotonic()
        if not self.row.filter(cancel_requested=False).update(progress=progress, message=message):
            raise Cancelled

    def succeed(self, message: str = "") -> None:
        """Call it in the transaction that stores a result, which is then stored once or not at all."""
        done = {"state": JobState.DONE, "progress": 1, "message": message, "finished_at": Now()}
        if not self.row.filter(cancel_requested=False).update(**done):
            raise Cancelled

    def stop_short(self, reason: str) -> None:
        self._end(JobState.STOPPED, reason)

    def try_later(self, reason: str) -> None:
        """Queues the job again with no message, so that the sweeper sends it after a wait that doubles each time."""
        self.row.update(state=JobState.QUEUED, message=reason)

    @contextlib.contextmanager
    def recording_failure(self) -> Iterator[None]:
        try:
            yield
        except Cancelled:
            self._end(JobState.CANCELLED, "")
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("%s failed", self.job)
            self._end(JobState.FAILED, cause_of(error))

    def _end(self, state: JobState, message: str) -> None:
        self.row.update(state=state, message=message, finished_at=Now())


def worker_name(process_id: int) -> str:
    return f"{socket.gethostname()}:{process_id}"


def run(job_id: UUID | str, work: Callable[[Attempt], None]) -> None:
    # Of two workers that get the same message, the UPDATE matches for only one.
    if not Job.objects.filter(pk=job_id, state=JobState.QUEUED).update(
        state=JobState.RUNNING,
        attempts=F("attempts") + 1,
        worker=worker_name(os.getpid()),
        started_at=Now(),
        heartbeat_at=Now(),
    ):
        return
    attempt = Attempt(Job.objects.select_related("mine").get(pk=job_id))
    with _heartbeat(attempt), attempt.recording_failure():
        work(attempt)
        attempt.succeed()


@contextlib.contextmanager
def _heartbeat(attempt: Attempt) -> Iterator[None]:
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            try:
                attempt.row.update(heartbeat_at=Now())
            except DatabaseError as error:
                logger.warning("No heartbeat for %s: %s", attempt.job, error)
            finally:
                connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
