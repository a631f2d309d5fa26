"""The worker's side of a job: claim it, keep it alive, and record how it ended."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from uuid import UUID

import structlog
from django.db import DatabaseError, connection, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Now

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.outages import DatabaseDown, drop_broken_connection, outage_behind, patiently
from lithoface.jobs.models import Job, JobState
from lithoface.jobs.presence import own_name

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5
REPORT_SECONDS = 0.5
# A job that itself brings the database down must not do so for ever.
MOST_ATTEMPTS_IN_OUTAGES = 20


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
        try:
            is_wanted = self.row.filter(cancel_requested=False).update(progress=progress, message=message)
        except DatabaseError as error:
            if connection.in_atomic_block or not outage_behind(error):
                raise
            # Hours of training are not given up for a progress bar.
            drop_broken_connection()
            return
        if not is_wanted:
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
        self.row.update(state=JobState.QUEUED, is_deferred=True, message=reason)

    @contextlib.contextmanager
    def recording_failure(self) -> Iterator[None]:
        with structlog.contextvars.bound_contextvars(job_id=str(self.job.pk), job_kind=self.job.kind):
            try:
                yield
            except Cancelled:
                self._end(JobState.CANCELLED, "")
            except Exception as error:
                self._record(error)

    def _record(self, error: Exception) -> None:
        outage = outage_behind(error)
        if isinstance(outage, DatabaseDown) and self.job.attempts < MOST_ATTEMPTS_IN_OUTAGES:
            logger.warning("%s lost the database, and will start again: %s", self.job, cause_of(error))
            patiently(lambda: self.row.update(state=JobState.QUEUED, progress=0, message=""))
            return
        if not isinstance(error, Refusal):
            logger.error("%s failed", self.job, exc_info=error)
        self._end(JobState.FAILED, cause_of(outage or error))

    def _end(self, state: JobState, message: str) -> None:
        patiently(lambda: self.row.update(state=state, message=message, finished_at=Now()))


def run(job_id: UUID | str, work: Callable[[Attempt], None]) -> None:
    if not (job := patiently(lambda: _claim(job_id))):
        return
    attempt, started = Attempt(job), time.monotonic()
    with _heartbeat(attempt), attempt.recording_failure():
        work(attempt)
        # The work may have ended the job itself.
        if attempt.row.exists():
            attempt.succeed()
        logger.info("%s ran", job, extra={"seconds": round(time.monotonic() - started, 3)})


@transaction.atomic
def _claim(job_id: UUID | str) -> Job | None:
    # Of two workers that get the same message, the UPDATE matches for only one.
    is_mine = Job.objects.filter(pk=job_id, state=JobState.QUEUED).update(
        state=JobState.RUNNING,
        attempts=F("attempts") + 1,
        is_deferred=False,
        worker=own_name(),
        started_at=Now(),
        heartbeat_at=Now(),
    )
    return Job.objects.select_related("mine").get(pk=job_id) if is_mine else None


@contextlib.contextmanager
def _heartbeat(attempt: Attempt) -> Iterator[None]:
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            try:
                attempt.row.update(heartbeat_at=Now())
            except DatabaseError as error:
                logger.warning("No heartbeat for %s: %s", attempt.job, cause_of(error))
            finally:
                connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
