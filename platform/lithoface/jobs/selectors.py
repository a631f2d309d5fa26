from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import Func, IntegerField, QuerySet
from django.db.models.functions import Now

from lithoface.common.prepared import prepared
from lithoface.jobs.models import ACTIVE, QUEUES, Job, JobKind, JobState, Presence

ABSENT_AFTER = timedelta(seconds=30)


def waiting() -> QuerySet[Job]:
    """Jobs that a worker could take now."""
    return Job.objects.filter(state=JobState.QUEUED, is_deferred=False)


def queues_of(jobs: QuerySet[Job]) -> set[str]:
    return {QUEUES[kind] for kind in jobs.order_by().values_list("kind", flat=True).distinct()}


def kinds_in(queue: str) -> list[str]:
    return [kind for kind, its_queue in QUEUES.items() if its_queue == queue]


def present() -> QuerySet[Presence]:
    return Presence.objects.filter(seen_at__gt=Now() - ABSENT_AFTER)


def served_duties(host: str | None = None) -> set[str]:
    processes = present().filter(host=host) if host else present()
    return {duty for duties in processes.values_list("duties", flat=True) for duty in duties}


# Every open page asks for these two every few seconds.
@prepared
def active_long_jobs(mine_id: UUID) -> QuerySet[Job]:
    return Job.objects.filter(mine=mine_id, state__in=ACTIVE, kind__in=[JobKind.TRAIN, JobKind.GENERATE])


@prepared
def count_active_drafts(mine_id: UUID) -> QuerySet[Job, Any]:
    drafts = Job.objects.filter(mine=mine_id, state__in=ACTIVE, kind=JobKind.DRAFT).order_by()
    # Count() would group by job.
    return drafts.values_list(Func("pk", function="COUNT", output_field=IntegerField()), flat=True)
