import os
from typing import Any

from celery.signals import setup_logging, task_prerun
from django.core.management import CommandParser

from lithoface.celery import app
from lithoface.common.commands import QuickCommand
from lithoface.common.outages import patiently
from lithoface.jobs import presence, services
from lithoface.jobs.models import QUEUE_NAMES, Job


class Command(QuickCommand):
    help = "Runs one Celery worker. `serve` starts its own; this is for workers on other machines."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queues", nargs="+", choices=QUEUE_NAMES, help="it does one job at a time, of any of them")

    def handle(self, *args: Any, queues: list[str], **options: Any) -> None:
        os.environ["CELERY_SKIP_CHECKS"] = "1"
        # With a listener here, Celery leaves the logs as the settings have them.
        setup_logging.connect(lambda **details: None, weak=False)
        # Or an outage would use up every message, each with a traceback.
        task_prerun.connect(lambda **details: patiently(Job.objects.exists), weak=False)
        patiently(services.release_of_ended_processes)
        # The solo pool needs no fork, so it runs on Windows and cannot inherit a CUDA context.
        worker = ["worker", "--pool=solo", f"--queues={','.join(queues)}", f"--hostname={queues[0]}@%h"]
        quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        with presence.announcing(lambda: queues):
            app.start(["--quiet", *worker, *quiet])
