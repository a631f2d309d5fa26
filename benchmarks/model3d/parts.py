"""The 3D model of generated mines: how near it comes to the truth, and what one more face costs as a mine grows."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.figures import Figure
from benchmarks.model3d.accuracy import between_faces, next_face
from benchmarks.site import Site

SMALL, LARGE = 200, 2000
MOST_GROWTH = 2


def growth(data: Path, folder: Path) -> Iterator[Figure]:
    sites = [_measured(count, folder / str(count)) for count in (SMALL, LARGE)]
    # The first turn warms the process up.
    few, many = (site["turns"][1:] for site in sites)
    small, large = (median(turn["seconds"] for turn in turns) for turns in (few, many))
    times = f"{small:.2f} s at {SMALL:,} faces, {large:.2f} s at {LARGE:,}"
    yield Figure("Adding one face, times as long", large / small, times, at_most=MOST_GROWTH)
    small, large = (median(turn["queries"] for turn in turns) for turns in (few, many))
    yield Figure("Adding one face, queries", large, f"{small:.0f} at {SMALL:,} faces")


def _measured(count: int, folder: Path) -> dict[str, Any]:
    return json.loads(Site(folder).call("benchmarks.model3d.growing:main", count))


PARTS = {"accuracy": between_faces, "forecast": next_face, "growth": growth}
