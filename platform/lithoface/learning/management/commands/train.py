import os
from typing import Any

import psutil
from django.core.management import CommandParser
from tqdm import tqdm

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.jobs import services as jobs
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.jobs.running import run
from lithoface.learning.launching import launch
from lithoface.learning.models import ReportKind
from lithoface.learning.score_table import score_table
from lithoface.learning.selectors import class_names, named_scores, report_of
from lithoface.learning.separability import mix_ups
from lithoface.learning.services import DEFAULT_MINUTES, create_training
from lithoface.learning.splits import FEWEST_PHOTOS
from lithoface.mines.models import Mine
from lithoface.mines.selectors import mine_named


class Command(QuickCommand):
    help = "Trains a model on a mine's labels: domains, objects, or both."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mine", required=True)
        parser.add_argument("--minutes", type=float, default=DEFAULT_MINUTES, help="in all (default: %(default)s)")
        parser.add_argument("--afresh", action="store_true", help="do not start from the live model")

    def handle(self, *args: Any, mine: str, minutes: float, afresh: bool, **options: Any) -> None:
        found = mine_named(mine)
        # With no server running, nothing else would clear a run that was killed or is waiting for a worker.
        jobs.release_stale()
        for waiting in found.jobs.filter(kind=JobKind.TRAIN, state=JobState.QUEUED):
            jobs.cancel(waiting)
        job = create_training(found, minutes, None, go_on=True, afresh=afresh)
        self._run(job)
        job.refresh_from_db()
        if job.state != JobState.DONE:
            raise Refusal(job.message if job.state == JobState.FAILED else "The training was cancelled.")
        if (report := report_of(found, ReportKind.SEPARABILITY)) and report.job_id == job.pk:
            for mix_up in mix_ups(report):
                self.stderr.write(f"Warning: {mix_up.sentence}")
        self.stdout.write(job.message)
        self._show_scores(found)

    def _run(self, job: Job) -> None:
        started = psutil.Process(os.getpid()).create_time()
        with tqdm(total=100, bar_format="{percentage:3.0f}%|{bar:30}| {elapsed} {desc}", leave=False) as bar:

            def show(current: Job) -> None:
                if current.state == JobState.RUNNING:
                    bar.set_description_str(current.message, refresh=False)
                    bar.update(round(current.progress * 100) - bar.n)

            try:
                run(job.pk, lambda attempt: launch(attempt, started, show))
            except KeyboardInterrupt:
                jobs.cancel(job)
                jobs.release(Job.objects.filter(pk=job.pk))
                raise

    def _show_scores(self, mine: Mine) -> None:
        model = mine.models.all()[0]
        if model.scores is None:
            self.stdout.write(
                f"It has no score: holding photos out takes {FEWEST_PHOTOS} or more, from more than one heading "
                "where headings are named. Nor is its confidence calibrated. "
                "`lithoface evaluate` scores it on other photos."
            )
            return
        self.stdout.write(f"On {model.facts['photos']['test']} held-out photos:")
        self.stdout.write(score_table(named_scores(model.scores, class_names(mine))))
