"""How much memory a site's processes hold while something runs."""

import threading
import time
from collections.abc import Callable

import psutil

SAMPLE_SECONDS = 0.02


def peak_megabytes(server_id: int, action: Callable[[], object]) -> dict[str, float]:
    """The most that the web server, and the worker that exports, each had resident."""
    server = psutil.Process(server_id)
    # It starts some seconds after the site.
    while not (workers := [child for child in server.children() if "exchange" in child.cmdline()]):
        time.sleep(1)
    watched = {"worker": workers[0], "web server": server}
    peaks = dict.fromkeys(watched, 0.0)
    finished = threading.Event()

    def sample() -> None:
        while not finished.wait(SAMPLE_SECONDS):
            for name, process in watched.items():
                peaks[name] = max(peaks[name], process.memory_info().rss / 2**20)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        action()
    finally:
        finished.set()
        sampler.join()
    return peaks
