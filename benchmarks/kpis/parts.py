"""The dashboard and the review queue on PostgreSQL, in a mine of 5,000 faces and in the same mine with 45,000 older."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure
from benchmarks.kpis import cluster
from benchmarks.site import shell_call

SMALL, LARGE = 5_000, 50_000
MOST_GROWTH = 2
REPEATS = 7
# The requests that must not slow down as a mine ages.
WITH_TARGET = {"Review queue": "review-queue", "Dashboard, 30 days": "kpis?days=30"}
REPORTED = {
    "Dashboard, one level": "kpis?days=30&level={level}",
    "Dashboard, one person": "kpis?days=30&person={person}",
    "Dashboard, 30 days half a year ago": f"kpis?days=30&end={datetime.now(UTC).date() - timedelta(182)}",
    "Dashboard, a year": "kpis?days=365",
    "Faces behind a figure, 30 days": "kpis/faces?days=30&of=cycle",
    "Faces behind a figure, a year": "kpis/faces?days=365&of=cycle",
    "CSV of each face, 30 days": "kpis/export?days=30&file=csv&table=faces",
    "xlsx, 30 days": "kpis/export?days=30",
    "xlsx, a year": "kpis/export?days=365",
}


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    now = datetime.now(UTC)
    with ExitStack() as stack:
        server = stack.enter_context(cluster.server())
        sites = [
            stack.enter_context(_start(faces, now, stack.enter_context(cluster.database(server)), folder / str(faces)))
            for faces in (SMALL, LARGE)
        ]
        for site in sites:
            _answer(site)
        for name, path in (WITH_TARGET | REPORTED).items():
            # They take turns, so that a busy moment slows both. The first turn warms them up.
            turns = [[_ask(site, path) for site in sites] for _ in range(1 + REPEATS)][1:]
            small, large = (1000 * median(turn[side]["seconds"] for turn in turns) for side in (0, 1))
            few, many = (each["queries"] for each in turns[-1])
            most = MOST_GROWTH if name in WITH_TARGET else None
            times = f"{small:.0f} ms at {SMALL:,} faces, {large:.0f} ms at {LARGE:,}"
            yield Figure(f"{name}, times as long", large / small, times, at_most=most)
            yield Figure(f"{name}, queries", many, f"{few:.0f} at {SMALL:,} faces", at_most=few)


def _start(faces: int, now: datetime, database_url: str, folder: Path) -> subprocess.Popen[str]:
    site = {"DATABASE_URL": database_url, "LITHOFACE_DATA": str(folder)}
    lithoface, environment = [sys.executable, "-m", "lithoface"], os.environ | site
    subprocess.run([*lithoface, "migrate", "--verbosity", "0"], env=environment, check=True)
    command = [*lithoface, *shell_call("benchmarks.kpis.visitor:main", faces, now.isoformat())]
    return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _ask(site: subprocess.Popen[str], path: str) -> dict[str, float]:
    print(path, file=site.stdin, flush=True)
    return json.loads(_answer(site))


def _answer(site: subprocess.Popen[str]) -> str:
    assert site.stdout
    return site.stdout.readline() or sys.exit("A site stopped, as it says above.")


PARTS = {"growth": measure}
