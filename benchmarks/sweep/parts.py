"""Times the pages, the endpoints and the commands in a mine of the usual size, and in one of ten times that."""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.api.own_site import lithoface
from benchmarks.figures import Figure
from benchmarks.site import Site
from benchmarks.sweep.commands import time_commands, time_training
from benchmarks.sweep.pages import time_pages
from benchmarks.sweep.reading import time_endpoints
from benchmarks.sweep.timing import Times, settle
from benchmarks.sweep.writing import time_changes

SIZES = (5_000, 50_000)


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    few, many = (_times(folder / f"sweep-{faces}", faces) for faces in SIZES)
    for name in sorted(many, key=many.__getitem__, reverse=True):
        compared = f"{1000 * many[name]:.0f} ms against {1000 * few[name]:.0f} at {SIZES[0]:,}"
        yield Figure(f"{name} at {SIZES[1]:,} faces, times as long", many[name] / few[name], compared)


def _times(folder: Path, faces: int) -> Times:
    print(f"Timing a site of {faces:,} made-up faces.", file=sys.stderr)
    site = Site(folder)
    with lithoface(folder, faces, "benchmarks.sweep.history") as served:
        times = time_training(site)
        site.call("benchmarks.sweep.history:furnish_models")
        settle(served)
        times |= time_endpoints(served) | time_pages(served) | time_changes(served)
    return times | time_commands(site, folder)


PARTS = {"growth": measure}
