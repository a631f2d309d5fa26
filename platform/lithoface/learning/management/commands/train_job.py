import tempfile
from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.common.messages import translatable
from lithoface.common.outages import drop_broken_connection, patiently
from lithoface.common.processes import give_way
from lithoface.jobs.models import Job
from lithoface.jobs.running import Attempt
from lithoface.learning.launching import scratch_folder


class Command(QuickCommand):
    help = "Internal: the child process of a training job. Use `train`."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("job_id")
        parser.add_argument("attempts", type=int)
        parser.add_argument("deadline", type=float)

    def handle(self, *args: Any, job_id: str, attempts: int, deadline: float, **options: Any) -> None:
        give_way()
        attempt = Attempt(patiently(lambda: Job.objects.get(pk=job_id, attempts=attempts)))
        with attempt.recording_failure():
            attempt.report(0, translatable("Getting ready"))
            scratch = scratch_folder(attempt.job)
            scratch.mkdir(parents=True)
            # Decoded photos go there too: the system's temporary folder may be small, or held in memory.
            tempfile.tempdir = str(scratch)
            from lithoface.learning.worker.training import train_model

            # The import is slow, and the database may have restarted meanwhile.
            drop_broken_connection()
            train_model(attempt, deadline, scratch)
