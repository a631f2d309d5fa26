from typing import Any

from django.core.management import BaseCommand, CommandParser

from lithoface.celery import app
from lithoface.jobs.models import QUEUES


class Command(BaseCommand):
    help = "Runs one Celery worker. `serve` starts its own; this is for workers on other machines."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=sorted(set(QUEUES.values())))

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        # The solo pool needs no fork, so it runs on Windows and cannot inherit a CUDA context.
        quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"]
        app.start(["--quiet", "worker", "--pool=solo", f"--queues={queue}", f"--hostname={queue}@%h", *quiet])
