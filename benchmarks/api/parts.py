"""Lithoface beside Label Studio, each on SQLite as its users start it, and Lithoface again with ten times the faces."""

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.api.label_studio import LabelStudio, label_studio
from benchmarks.api.memory import peak_megabytes
from benchmarks.api.own_site import Lithoface, lithoface
from benchmarks.figures import Figure

SMALL, LARGE = 5_000, 50_000
LEAST_LEAD, MOST_GROWTH = 5, 1.5
MOST_MEMORY_GROWTH = 1.2
WARM_UPS, REPEATS, EXPORTS = 3, 41, 3
EVERYDAY = {"List 50": "list_faces", "Open one": "open_face", "Save one": "save_face"}
OVERVIEWS = {"Review queue": "review_queue", "Dashboard, 30 days": "dashboard"}


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    with ExitStack() as stack:
        print(f"Filling the sites with {SMALL:,} and {LARGE:,} made-up faces.", file=sys.stderr)
        with ThreadPoolExecutor(1) as background:
            filling = background.submit(stack.enter_context, lithoface(folder / "large", LARGE))
            theirs = stack.enter_context(label_studio(folder / "label-studio", SMALL))
            small, large = stack.enter_context(lithoface(folder / "small", SMALL)), filling.result()
        yield from _exports(theirs, small, large)
        yield from _requests(theirs, small, large)


def _requests(theirs: LabelStudio, small: Lithoface, large: Lithoface) -> Iterator[Figure]:
    for site in (small, large):
        site.reopen(WARM_UPS + REPEATS)
    times = {action: _medians([theirs, small, large], action) for action in EVERYDAY.values()}
    for name, action in EVERYDAY.items():
        baseline, few, many = times[action]
        compared = f"{few:.1f} ms against Label Studio's {baseline:.1f}"
        yield Figure(f"{name}, times as fast", baseline / few, compared, at_least=LEAST_LEAD)
        grown = f"{many:.1f} ms against {few:.1f} at {SMALL:,}"
        yield Figure(f"{name} at {LARGE:,} faces, times as long", many / few, grown, at_most=MOST_GROWTH)
    their_list = times["list_faces"][0]
    for name, action in OVERVIEWS.items():
        [ours] = _medians([large], action)
        compared = f"{ours:.1f} ms against {their_list:.1f}"
        yield Figure(f"{name} at {LARGE:,} faces, share of Label Studio's list", ours / their_list, compared, at_most=1)


def _exports(theirs: LabelStudio, small: Lithoface, large: Lithoface) -> Iterator[Figure]:
    # Before all else, since a process keeps the memory that it has once needed.
    few, many = (peak_megabytes(site.process_id, partial(site.export, 0)) for site in (small, large))
    for process in few:
        peaks = f"{many[process]:.0f} MB against {few[process]:.0f} at {SMALL:,}"
        name = f"Export of {LARGE:,} faces, times the memory of the {process}"
        yield Figure(name, many[process] / few[process], peaks, at_most=MOST_MEMORY_GROWTH)
    baseline, ours = (each / 1000 for each in _medians([theirs, small], "export", 0, EXPORTS))
    compared = f"{ours:.2f} s against Label Studio's {baseline:.2f}"
    yield Figure("Export all labels, times as fast", baseline / ours, compared, at_least=LEAST_LEAD)


def _medians(
    tools: Sequence[LabelStudio | Lithoface], action: str, warm_ups: int = WARM_UPS, repeats: int = REPEATS
) -> list[float]:
    """In milliseconds. The tools take turns, so that a busy moment slows them all."""

    def timed(tool: LabelStudio | Lithoface, turn: int) -> float:
        tool.client.seconds = 0
        getattr(tool, action)(turn)
        return 1000 * tool.client.seconds

    turns = [[timed(tool, turn) for tool in tools] for turn in range(warm_ups + repeats)]
    return [median(times) for times in zip(*turns[warm_ups:], strict=True)]


PARTS = {"speed": measure}
