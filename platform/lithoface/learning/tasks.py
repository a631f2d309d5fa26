import time

from lithoface.celery import app
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import Attempt, run
from lithoface.learning.launching import launch
from lithoface.learning.selectors import most_urgent_job


@app.task(name=JobKind.TRAIN.value)
def train(job_id: str) -> None:
    run(job_id, lambda attempt: launch(attempt, time.time()))


@app.task(name=JobKind.DRAFT.value)
def draft(job_id: str) -> None:
    def work(attempt: Attempt) -> None:
        # Imported late, so that the training worker, which only watches its child, stays small.
        from lithoface.learning.worker.drafting import draft_face

        draft_face(attempt.job.mine.faces.get(pk=attempt.job.subject))

    run(job_id, work)


@app.task(name=JobKind.FEATURES.value)
def features(job_id: str) -> None:
    """A pile of these holds nothing up: each lets urgent jobs go first, whose own messages then find them done."""

    def work(attempt: Attempt) -> None:
        from lithoface.learning.worker.strokes import store_features

        store_features(attempt.job.mine.photos.get(pk=attempt.job.subject))

    while urgent := most_urgent_job():
        if urgent.kind == JobKind.FEATURES:
            run(urgent.pk, work)
        else:
            app.tasks[urgent.kind](str(urgent.pk))
    run(job_id, work)


@app.task(name=JobKind.PREVIEW.value)
def preview(job_id: str) -> None:
    def work(attempt: Attempt) -> None:
        from lithoface.learning.worker.reports import preview_augmentation

        preview_augmentation(attempt.job)

    run(job_id, work)
