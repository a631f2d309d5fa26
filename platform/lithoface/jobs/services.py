"""Queuing, cancelling and recovering jobs."""

import logging
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from lithoface.celery import app
from lithoface.common.messages import translatable
from lithoface.jobs.models import QUEUES, Job, JobKind, JobState
from lithoface.mines.models import Mine

logger = logging.getLogger(__name__)

STALE_AFTER = timedelta(seconds=60)
MAX_ATTEMPTS = 3


def create(mine: Mine, kind: JobKind, subject: str = "", **details: Any) -> Job | None:
    """A queued job that no worker has been told of, or None if the same work is under way."""
    try:
        with transaction.atomic():
            return Job.objects.create(mine=mine, kind=kind, subject=subject, **details)
    except IntegrityError:
        return None


def send(job: Job) -> None:
    """Tells a worker, by task name so that the sender loads none of the task's code."""

    def publish() -> None:
        try:
            app.send_task(job.kind, [str(job.pk)], queue=QUEUES[job.kind], retry=False, ignore_result=True)
        except Exception as error:
            # The row is stored, so the request that made it has succeeded; the sweeper sends it again.
            logger.warning("Could not queue %s: %s", job, error)

    transaction.on_commit(publish)


def cancel(job: Job) -> None:
    """A running job is only flagged: its worker stops it."""
    row = Job.objects.filter(pk=job.pk)
    if not row.filter(state=JobState.QUEUED).update(state=JobState.CANCELLED, finished_at=Now()):
        row.filter(state=JobState.RUNNING).update(cancel_requested=True)
    job.refresh_from_db()


def release(abandoned: QuerySet[Job]) -> None:
    """Takes running jobs back from a worker that is gone."""
    running = abandoned.filter(state=JobState.RUNNING)
    running.filter(cancel_requested=True).update(state=JobState.CANCELLED, finished_at=Now())
    running.filter(attempts__gte=MAX_ATTEMPTS).update(
        state=JobState.FAILED,
        finished_at=Now(),
        message=translatable("Its worker stopped %(times)s times before it finished.") % {"times": MAX_ATTEMPTS},
    )
    for job in running:
        if running.filter(pk=job.pk).update(state=JobState.QUEUED, progress=0, message="", sent_at=timezone.now()):
            send(job)


def release_stale() -> None:
    # Heartbeats are on the database's clock, so that workers' clocks need not agree.
    release(Job.objects.filter(heartbeat_at__lt=Now() - STALE_AFTER))


def resend_waiting(*, all_now: bool = False) -> None:
    """Makes up for lost messages. The wait doubles each time, so that a long queue is not flooded with copies."""
    now = timezone.now()
    for job in Job.objects.filter(state=JobState.QUEUED).order_by("created_at"):
        if all_now or now - job.sent_at > max(STALE_AFTER, job.sent_at - job.created_at):
            Job.objects.filter(pk=job.pk).update(sent_at=now)
            send(job)
