"""Archives can be made again, so they are kept only for a while."""

from typing import Any

from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils import timezone

from lithoface.exports.models import KEPT_FOR, Export
from lithoface.jobs.models import ACTIVE, Job

# For each person in each mine. With photos, an archive can be as large as the site.
MOST_KEPT = 20


def discard_expired(**_: Any) -> None:
    for export in _ended().filter(job__created_at__lte=timezone.now() - KEPT_FOR):
        _discard(export)


def discard_surplus(job: Job) -> None:
    own = _ended().filter(job__mine=job.mine_id, job__created_by=job.created_by_id)
    for export in own.order_by("-job__created_at")[MOST_KEPT:]:
        _discard(export)


def _ended() -> QuerySet[Export]:
    return Export.objects.exclude(job__state__in=ACTIVE).select_related("job")


def _discard(export: Export) -> None:
    """The files go first: once the row is gone nothing names them."""
    for attempt in range(export.job.attempts):
        default_storage.delete(export.archive_name(attempt + 1))
    Job.objects.filter(pk=export.job_id).delete()
