from lithoface.celery import app
from lithoface.jobs.models import JobKind
from lithoface.jobs.running import run


@app.task(name=JobKind.BUILD.value)
def build(job_id: str) -> None:
    # Imported here, so that the other queues' workers do not load SciPy.
    from lithoface.model3d.building import build_pending

    run(job_id, build_pending)
