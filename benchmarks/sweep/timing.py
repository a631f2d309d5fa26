"""What the parts of the sweep share: a running site, and the time that a request or a command takes."""

import sys
import time
from collections.abc import Callable
from typing import Any

from benchmarks.api.own_site import POLL_SECONDS, Lithoface

Times = dict[str, float]


def seconds_of(work: Callable[..., object], *arguments: Any) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def settle(site: Lithoface) -> None:
    """Returns once the workers have nothing to do."""
    while any(each["queued"] or each["running"] for each in site.client.json("GET", f"{site.mine}/status")["queues"]):
        time.sleep(POLL_SECONDS)
    if failed := site.client.json("GET", f"{site.mine}/failed-jobs")["results"]:
        sys.exit(f"A job failed: {failed[0]['message']}")


def newest(site: Lithoface, state: str, count: int = 1) -> list[dict[str, Any]]:
    return site.client.json("GET", f"{site.mine}/faces?state={state}&limit={count}")["results"]
