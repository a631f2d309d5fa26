from lithoface.celery import app
from lithoface.exchange import working
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import run


@app.task(name=JobKind.INSPECT.value)
def inspect(job_id: str) -> None:
    run(job_id, working.inspect)


@app.task(name=JobKind.IMPORT.value)
def bring_in(job_id: str) -> None:
    run(job_id, working.bring_in)
