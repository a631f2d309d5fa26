"""What every part shares: a site with a model, people at work on it, and the reckoning afterwards."""

import dataclasses
import functools
import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.faults.deployment import Deployment, deployment
from benchmarks.faults.kills import retry_given_up
from benchmarks.faults.people import Shift
from benchmarks.faults.services import wait_for
from benchmarks.faults.threads import side_by_side
from benchmarks.figures import Figure

MINE = "Benchmark"
MAPPERS = 3
FIRST_MODEL_MINUTES = 0.6


@functools.cache
def _trained_site(folder: Path) -> tuple[Path, dict[str, str]]:
    """Its backup, and its mine's id and tokens."""
    with deployment(folder / "seed", with_servers=False) as site:
        access = json.loads(site.call("benchmarks.faults.seed:fill", MINE))
        site.train(MINE, FIRST_MODEL_MINUTES)
        site.run("backup", folder / "seed.zip")
    return folder / "seed.zip", access


@contextmanager
def site_with_a_model(
    folder: Path, name: str, *, with_servers: bool, disk: Path | None = None
) -> Iterator[tuple[Deployment, Shift]]:
    backup, access = _trained_site(folder)
    with deployment(folder / name, with_servers=with_servers, disk=disk) as site:
        site.run("restore", backup)
        site.start()
        yield site, Shift(site.url, access)


@contextmanager
def at_work(shift: Shift) -> Iterator[None]:
    with side_by_side(shift.upload, *[shift.map_and_review] * MAPPERS):
        try:
            wait_for("the first decisions", lambda: len(shift.ledger.decisions) >= MAPPERS)
            yield
        finally:
            shift.is_over.set()


def reckoning(title: str, site: Deployment, shift: Shift) -> Iterator[Figure]:
    started, ledger = time.monotonic(), shift.ledger

    def is_settled() -> bool:
        is_busy = site.rows("SELECT 1 FROM jobs_job WHERE state IN ('queued', 'running')")
        return not is_busy and not retry_given_up(shift)

    with suppress(TimeoutError):
        wait_for("the queues to empty", is_settled, every=0.5)
    yield Figure(f"{title}: seconds until the last job ended", time.monotonic() - started)
    (ledger_file := site.logs / "ledger.json").write_text(json.dumps(dataclasses.asdict(ledger)))
    counts = json.loads(site.call("benchmarks.faults.checker:report", str(ledger_file)))
    [(jobs, again)] = site.rows("SELECT count(*), count(*) FILTER (WHERE attempts > 1) FROM jobs_job")
    out_of = {
        "uploads lost": f"of {len(ledger.uploads)}",
        "saves lost": f"of {len(ledger.saves)}",
        "decisions lost or doubled": f"of {len(ledger.decisions)}",
        "jobs stuck or failed": f"of {jobs}, {again} of them started more than once",
        "trainings not resumed": f"of {len(set(ledger.killed_trainings))}",
    }
    for name, (found, _) in counts.items():
        yield Figure(f"{title}: {name}", found, out_of.get(name, ""), at_most=0)
    named = f"{len(ledger.outages)} others named an outage"
    yield Figure(f"{title}: unexplained refusals", len(ledger.surprises), named, at_most=0)
    dead = sum(service.process.poll() is not None for service in site.services.values())
    yield Figure(f"{title}: processes that stopped by themselves", dead, at_most=0)
    noticed = sum(harmed > found for found, harmed in counts.values())
    yield Figure(f"{title}: planted harms that the checker noticed", noticed, at_least=len(counts))
    for line in [*ledger.surprises, *site.rows("SELECT kind, message FROM jobs_job WHERE state = 'failed'")][:10]:
        print(line, file=sys.stderr)
