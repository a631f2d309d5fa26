"""Queuing, cancelling and recovering jobs."""

import logging
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext

from lithoface.celery import app
from lithoface.common.errors import Conflict
from lithoface.common.messages import translatable
from lithoface.jobs import presence
from lithoface.jobs.models import QUEUES, Job, JobKind, JobState, Presence
from lithoface.jobs.selectors import kinds_in, queues_of, waiting
from lithoface.mines.models import Mine

logger = logging.getLogger(__name__)

STALE_AFTER = FIRST_DEFERRAL = timedelta(seconds=60)
LOST_AFTER = timedelta(seconds=2)
MOST_LOSSES = 3

# Sent every few seconds, for apps that must make up for a process that died before it queued a job.
sweeping = Signal()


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
            logger.info("Queued %s", job, extra={"job_id": str(job.pk), "job_kind": job.kind})
        except Exception as error:
            # The row is stored, so the request that made it has succeeded; the scheduler sends it again.
            logger.warning("Could not queue %s: %s", job, error)

    transaction.on_commit(publish)


def cancel(job: Job) -> None:
    """A running job is only flagged: its worker stops it."""
    row = Job.objects.filter(pk=job.pk)
    if not row.filter(state=JobState.QUEUED).update(state=JobState.CANCELLED, finished_at=Now()):
        row.filter(state=JobState.RUNNING).update(cancel_requested=True)
    job.refresh_from_db()


def retry(job: Job) -> None:
    """Queues a failed job again. Its count of attempts goes on, so that no earlier attempt can pass for the new one."""
    afresh = {"progress": 0, "message": "", "losses": 0, "cancel_requested": False, "finished_at": None}
    try:
        with transaction.atomic():
            failed = Job.objects.filter(pk=job.pk, state=JobState.FAILED)
            if not failed.update(state=JobState.QUEUED, sent_at=timezone.now(), **afresh):
                raise Conflict(gettext("Only work that failed can be tried again."))
    except IntegrityError as error:
        raise Conflict(gettext("The same work is under way already.")) from error
    job.refresh_from_db()
    send(job)


def release(abandoned: QuerySet[Job], *, is_loss: bool = True) -> None:
    """Takes running jobs back from a worker that is gone. One that was stopped on purpose is no loss."""
    for job in abandoned.filter(state=JobState.RUNNING):
        row = abandoned.filter(pk=job.pk, state=JobState.RUNNING, attempts=job.attempts)
        losses = job.losses + is_loss
        if row.filter(cancel_requested=True).update(state=JobState.CANCELLED, finished_at=Now()):
            continue
        if losses >= MOST_LOSSES:
            message = translatable("Its worker stopped %(times)s times before it finished.") % {"times": losses}
            row.update(state=JobState.FAILED, finished_at=Now(), losses=losses, message=message)
        elif row.update(state=JobState.QUEUED, progress=0, message="", losses=losses, sent_at=timezone.now()):
            send(job)


def release_stale() -> None:
    # Heartbeats are on the database's clock, so that workers' clocks need not agree.
    release(Job.objects.filter(heartbeat_at__lt=Now() - STALE_AFTER))


def release_of_ended_processes(*, is_loss: bool = True) -> None:
    """On its own machine a process that has just started need not wait for a heartbeat to go stale."""
    holders = Job.objects.filter(state=JobState.RUNNING).values_list("worker", flat=True)
    release(Job.objects.filter(worker__in=presence.ended(holders)), is_loss=is_loss)
    Presence.objects.filter(name__in=presence.ended(Presence.objects.values_list("name", flat=True))).delete()


def resend_deferred() -> None:
    now = timezone.now()
    for job in Job.objects.filter(state=JobState.QUEUED, is_deferred=True):
        if now - job.sent_at > max(FIRST_DEFERRAL, job.sent_at - job.created_at):
            Job.objects.filter(pk=job.pk).update(sent_at=now, is_deferred=False)
            send(job)


def resend_lost() -> None:
    """A job that waits while its queue is empty has lost its message. A long queue is never flooded with copies."""
    now = timezone.now()
    overdue = waiting().filter(sent_at__lt=now - LOST_AFTER)
    for queue in queues_of(overdue):
        if _messages_in(queue) == 0:
            lost = overdue.filter(kind__in=kinds_in(queue))
            for job in lost.only("kind").order_by("created_at"):
                send(job)
            lost.update(sent_at=now)


def can_reach_broker() -> bool:
    return _messages_in(QUEUES[JobKind.DRAFT]) is not None


def _messages_in(queue: str) -> int | None:
    try:
        with app.connection_for_write() as broker:
            return broker.channel().queue_declare(queue).message_count  # type: ignore[attr-defined]
    except Exception as error:
        logger.warning("Could not reach the %s queue: %s", queue, error)
        return None
