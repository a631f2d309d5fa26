"""What the status page shows."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Count, Exists, Min, OuterRef, Q, QuerySet
from django.db.models.functions import Now
from django.utils import timezone

from lithoface.accounts.models import User
from lithoface.jobs.models import ACTIVE, QUEUE_NAMES, QUEUES, Job, JobKind, JobState, Presence
from lithoface.jobs.selectors import ABSENT_AFTER, served_duties
from lithoface.maps.models import Face
from lithoface.mines.models import Mine

FAILURES_SHOWN_FOR = timedelta(days=30)


def jobs_seen_by(administrator: User, mine: Mine) -> QuerySet[Job]:
    return Job.objects.all() if administrator.is_superuser else mine.jobs.all()


def queues(jobs: QuerySet[Job]) -> list[dict[str, Any]]:
    served, now, is_queued = served_duties(), timezone.now(), Q(state=JobState.QUEUED)
    found: dict[str, dict[str, Any]] = {
        name: {"name": name, "has_worker": name in served, "queued": 0, "running": 0, "longest_wait_seconds": 0}
        for name in QUEUE_NAMES
    }
    by_kind = jobs.filter(state__in=ACTIVE).order_by().values_list("kind")
    for kind, queued, running, oldest in by_kind.annotate(
        queued=Count("pk", filter=is_queued),
        running=Count("pk", filter=~is_queued),
        oldest=Min("sent_at", filter=is_queued),
    ):
        queue = found[QUEUES[kind]]
        queue["queued"] += queued
        queue["running"] += running
        queue["longest_wait_seconds"] = max(queue["longest_wait_seconds"], (now - (oldest or now)).total_seconds())
    return list(found.values())


def processes() -> QuerySet[Presence]:
    """With those that have fallen silent in the last day."""
    return Presence.objects.annotate(is_present=Q(seen_at__gt=Now() - ABSENT_AFTER)).order_by("host", "started_at")


def failures(jobs: QuerySet[Job]) -> QuerySet[Job]:
    """Without those whose work has been asked for again since."""
    same_work = {field: OuterRef(field) for field in ("mine", "kind", "subject")}
    later = Job.objects.filter(created_at__gt=OuterRef("created_at"), **same_work)
    failed = jobs.filter(~Exists(later), state=JobState.FAILED, finished_at__gt=Now() - FAILURES_SHOWN_FOR)
    return failed.select_related("mine").order_by("-finished_at", "pk")


def faces_by_subject(jobs: Sequence[Job]) -> dict[str, Face]:
    """A draft is about a face, and the features for strokes about its photo."""
    subjects = [job.subject for job in jobs if job.kind in (JobKind.DRAFT, JobKind.FEATURES)]
    faces = Face.objects.filter(Q(pk__in=subjects) | Q(photo__in=subjects))
    return {str(subject): face for face in faces for subject in (face.pk, face.photo_id)}
