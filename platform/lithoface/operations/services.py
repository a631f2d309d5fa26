import contextlib
from collections.abc import Iterable

from lithoface.common.errors import Conflict
from lithoface.jobs import services as jobs
from lithoface.jobs.models import Job


def retry_all(failed: Iterable[Job]) -> int:
    """Passes over those that somebody else has just tried again."""
    retried = 0
    for job in failed:
        with contextlib.suppress(Conflict):
            jobs.retry(job)
            retried += 1
    return retried
