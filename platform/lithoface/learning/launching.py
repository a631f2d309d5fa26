"""Runs a training job in a child process, which gives all its memory back and can be stopped at any point."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

from django.conf import settings

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.common.outages import patiently
from lithoface.common.processes import start_command, stop
from lithoface.jobs.models import Job, JobState
from lithoface.jobs.running import Attempt, Cancelled
from lithoface.learning.checkpoints import discard_checkpoints, discard_earlier_checkpoints

WATCH_SECONDS = 0.5


def scratch_folder(job: Job) -> Path:
    # Under its mine's, so that the next run clears what a killed one left.
    return settings.DATA_FOLDER / "scratch" / str(job.mine_id) / f"{job.pk}.{job.attempts}"


def launch(attempt: Attempt, started: float, watch: Callable[[Job], None] | None = None) -> None:
    """The job's minutes count from `started`, a time.time()."""
    deadline = started + attempt.job.arguments["minutes"] * 60
    row = Job.objects.filter(pk=attempt.job.pk)
    shutil.rmtree(scratch_folder(attempt.job).parent, ignore_errors=True)
    discard_earlier_checkpoints(attempt.job)
    child = start_command("train_job", str(attempt.job.pk), str(attempt.job.attempts), str(deadline))
    try:
        while child.poll() is None:
            time.sleep(WATCH_SECONDS)
            job = patiently(row.get)
            if job.cancel_requested or job.attempts != attempt.job.attempts:
                raise Cancelled
            if watch:
                watch(job)
    finally:
        stop(child)
        shutil.rmtree(scratch_folder(attempt.job), ignore_errors=True)
    if patiently(row.filter(state=JobState.DONE).exists):
        discard_checkpoints(attempt.job)
    # The child records its own success or failure, so a job that is still running means that it died.
    if patiently(attempt.row.exists):
        problem = translatable("Training stopped abruptly (status %(status)s). The machine may be short of memory.")
        raise Refusal(problem % {"status": child.returncode})
