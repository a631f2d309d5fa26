"""Prometheus metrics. Those of jobs come from the database, so that only the web server need be scraped."""

from collections.abc import Iterator, Mapping
from datetime import timedelta
from http import HTTPMethod

from django.db.models import Count
from django.utils import timezone
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from lithoface.common import disk
from lithoface.jobs import services as jobs
from lithoface.jobs.models import SCHEDULER, Job
from lithoface.jobs.selectors import present, served_duties
from lithoface.operations import selectors

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
REQUESTS = Counter("lithoface_requests", "Requests answered.", ["method", "route", "status"], registry=REGISTRY)
SECONDS = Histogram(
    "lithoface_request_seconds",
    "Time to answer a request.",
    ["method", "route"],
    buckets=[0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registry=REGISTRY,
)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    # A client can make up any number of methods, and each would be a series.
    method = method if method in HTTPMethod else "other"
    REQUESTS.labels(method, route, status).inc()
    SECONDS.labels(method, route).observe(seconds)


def exposition() -> bytes:
    return generate_latest(REGISTRY) + generate_latest(_Site())


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        queues = selectors.queues(Job.objects.all())
        for name, key, meaning in (
            ("jobs_queued", "queued", "Jobs that wait."),
            ("jobs_running", "running", "Jobs under way."),
            ("queue_wait_seconds", "longest_wait_seconds", "How long the oldest waiting job has waited."),
            ("queue_has_worker", "has_worker", "1 if a worker serves the queue, or would be started for it."),
        ):
            yield _gauge(name, meaning, ["queue"], {(queue["name"],): queue[key] for queue in queues})
        ended = Job.objects.filter(finished_at__gt=timezone.now() - timedelta(hours=1))
        counts = ended.order_by().values_list("kind", "state").annotate(count=Count("pk"))
        by_outcome = {(kind, state): count for kind, state, count in counts}
        yield _gauge("jobs_ended_last_hour", "Jobs that ended in the last hour.", ["kind", "state"], by_outcome)
        yield _gauge("scheduler_up", "1 if a scheduler is running.", [], {(): SCHEDULER in served_duties()})
        yield _gauge("broker_up", "1 if the queues can be reached.", [], {(): jobs.can_reach_broker()})
        yield from self._machines()

    def _machines(self) -> Iterator[Metric]:
        for key, size in disk.usage().items():
            yield _gauge(key, "Of the disk that holds the web server's data folder.", [], {(): size})
        machines = {each.host: each for each in present()}
        free = {(host,): each.free_disk_bytes for host, each in machines.items()}
        yield _gauge("worker_free_disk_bytes", "Of the disk that holds a worker's data folder.", ["host"], free)
        gpus = {(host, str(index)): gpu for host, each in machines.items() for index, gpu in enumerate(each.gpus)}
        for key in ("memory_bytes", "used_memory_bytes"):
            yield _gauge(
                f"gpu_{key}", "Of a worker's GPU.", ["host", "gpu"], {at: gpu[key] for at, gpu in gpus.items()}
            )


def _gauge[Labels: tuple[str, ...]](
    name: str, meaning: str, labels: list[str], values: Mapping[Labels, float]
) -> Metric:
    gauge = GaugeMetricFamily(f"lithoface_{name}", meaning, labels=labels)
    for label_values, value in values.items():
        gauge.add_metric(label_values, float(value))
    return gauge
