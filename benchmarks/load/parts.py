"""Fifty people edit and review in a mine of 50,000 faces, while a model trains on it, all on this machine."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.faults.deployment import Deployment, deployment
from benchmarks.faults.services import wait_for
from benchmarks.faults.threads import side_by_side
from benchmarks.figures import Figure
from benchmarks.load import people
from benchmarks.load.browser import Browser, Tally

FACES, GEOLOGISTS, REVIEWERS = 50_000, 40, 10
IDLE_SAVES, WARMING_SAVES, IDLE_PAUSE_SECONDS = 150, 10, 0.05
LOADED_SECONDS = 45
TRAINING_MINUTES = 3
MOST_SLOWING = 3


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    """On a PostgreSQL and a Redis of its own, or with BENCHMARK_EMBEDDED=1 on `lithoface serve` alone."""
    with deployment(folder / "load", with_servers=not os.environ.get("BENCHMARK_EMBEDDED")) as site:
        site.run("migrate")
        # One more geologist, for the idle saves.
        staff = json.loads(site.call("benchmarks.load.history:fill", FACES, GEOLOGISTS + 1, REVIEWERS))
        site.start()
        yield from _trial(site, staff)


def _trial(site: Deployment, staff: dict[str, Any]) -> Iterator[Figure]:
    idle, loaded = Tally(), Tally()
    lone, *geologists = staff["geologists"]
    connect = partial(Browser, site.port, staff["mine"])
    connect(staff["reviewers"][0]["session"], Tally()).ask("", "GET", "review-queue")
    wait_for("the workers to be ready", lambda: len(site.rows("SELECT 1 FROM jobs_presence")) >= 3)
    _save_alone(connect(lone["session"], idle), lone["faces"][0])

    trainer = connect(lone["session"], Tally())
    trainer.ask("", "POST", "training", {"minutes": TRAINING_MINUTES, "go_on": True})
    # Not while it only reads photos, which takes one core.
    wait_for("training to start learning", lambda: _training(site)[2].startswith("Learning"), every=0.5)
    is_over, loops = threading.Event(), list[Callable[[Random], None]]()
    for member in [*geologists, *staff["reviewers"]]:
        is_reviewer = member in staff["reviewers"]
        person = people.Person(partial(connect, member["session"], loaded), member["faces"], is_over)
        polls = people.EVERYBODYS_POLLS | (people.REVIEWERS_POLLS if is_reviewer else {})
        loops += [
            person.review if is_reviewer else person.draw,
            *(partial(person.poll, *each) for each in polls.items()),
        ]
    before = _training(site)
    with side_by_side(*loops):
        try:
            time.sleep(LOADED_SECONDS)
            after = _training(site)
        finally:
            is_over.set()

    requests = sum(map(len, loaded.seconds.values()))
    print(*loaded.errors[:10], sep="\n", end="", file=sys.stderr)
    yield Figure("Errors", len(loaded.errors), f"of {requests} requests in {LOADED_SECONDS} s", at_most=0)
    progress = f'from "{before[2]}" to "{after[2]}", {after[0]}'
    yield Figure(
        "Share of its bar that training advanced",
        (after[1] - before[1]) * (after[0] == "running"),
        progress,
        at_least=0.01,
    )
    alone, crowded = idle.seconds["save"][WARMING_SAVES:], loaded.seconds["save"]
    for percentile, most in ((50, None), (95, MOST_SLOWING), (99, None)):
        quiet, busy = (1000 * float(np.percentile(each, percentile)) for each in (alone, crowded))
        times = f"{busy:.1f} ms of {len(crowded)} saves, {quiet:.1f} ms of {len(alone)} idle"
        yield Figure(f"Save, {percentile}th percentile, times the idle one", busy / quiet, times, at_most=most)
    for kind, seconds in sorted(loaded.seconds.items()):
        yield Figure(f"{kind}, 95th percentile in ms", 1000 * float(np.percentile(seconds, 95)), f"of {len(seconds)}")


def _save_alone(browser: Browser, face: str) -> None:
    base, random = people.open_face(browser, face), Random(0)
    for step in range(1, WARMING_SAVES + IDLE_SAVES + 1):
        time.sleep(IDLE_PAUSE_SECONDS)
        people.save(browser, face, base, step, random)


def _training(site: Deployment) -> tuple[Any, ...]:
    [job] = site.rows("SELECT state, progress, message FROM jobs_job WHERE kind = 'train'")
    if job[0] == "failed":
        sys.exit(f"The training failed: {job[2]}")
    return job


PARTS = {"saves": measure}
