"""Asking for builds.

A change is stored with its cause. Whichever commits last, it or a running build, then sees the other's row, and
queues the next build. So a change is never missed, and a burst of them makes one build.
"""

from django.db import transaction

from lithoface.jobs import services as jobs
from lithoface.jobs.models import ACTIVE, JobKind, JobState
from lithoface.maps.models import Face
from lithoface.mines.models import Mine
from lithoface.model3d.models import Change, ChangeCause
from lithoface.model3d.selectors import last_job, pending_changes


def note_change(mine: Mine, cause: ChangeCause, face: Face | None = None) -> None:
    Change.objects.create(mine=mine, face=face, cause=cause)
    # Not before: the one job row would make every acceptance in the mine wait for the others. A failure is the sweep's.
    transaction.on_commit(lambda: queue_build(mine), robust=True)


def rebuild(mine: Mine) -> None:
    """Checks every face, and builds what is out of date."""
    if mine.placements.exists():
        note_change(mine, ChangeCause.ASKED)


def queue_build(mine: Mine) -> None:
    if pending_changes(mine).exists() and (job := jobs.create(mine, JobKind.BUILD)):
        jobs.send(job)


def queue_forgotten() -> None:
    """For a process that died between its commit and its queuing. A failed build waits for something new."""
    for mine in Mine.objects.filter(pk__in=Change.objects.filter(build=None).values("mine")):
        job = last_job(mine)
        if job and job.state in ACTIVE:
            continue
        if not job or job.state == JobState.DONE or pending_changes(mine).filter(at__gt=job.created_at).exists():
            queue_build(mine)
