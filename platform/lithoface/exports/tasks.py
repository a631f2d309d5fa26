from lithoface.celery import app
from lithoface.exports.services import make_archive
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import run


@app.task(name=JobKind.EXPORT.value)
def export(job_id: str) -> None:
    run(job_id, make_archive)
