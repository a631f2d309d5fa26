from datetime import timedelta

from django.db.models import QuerySet
from django.db.models.functions import Now

from lithoface.jobs.models import QUEUES, Job, JobState, Presence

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
