from lithoface.celery import app
from lithoface.demo.simulation import fill_mine
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import run


@app.task(name=JobKind.GENERATE.value)
def generate(job_id: str) -> None:
    run(job_id, fill_mine)
