"""Times the reading endpoints, the pages that list, and the export command, at both sizes.

The made-up faces have no photo files and no trained model, so what needs those is left out.
"""

import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.api.own_site import Lithoface, lithoface
from benchmarks.api.server import HOST
from benchmarks.editor.browser import QUIET
from benchmarks.figures import Figure
from benchmarks.site import Site

SIZES = (5_000, 50_000)
REPEATS = 3
MINE, FACE = "/api/v1/mines/{mine_id}/", "faces/{face_id}"
NEED_MORE = ("features", "sheet", "label-next", "models", "kpis/export", "kpis/faces")
PAGES = ("faces", "review", "kpis", "survey", "exports", "imports", "inbox", "status", "admin/audit")
QUIET_SECONDS = 0.5


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    few, many = (_times(folder / f"sweep-{faces}", faces) for faces in SIZES)
    for name in sorted(many, key=many.__getitem__, reverse=True):
        compared = f"{1000 * many[name]:.0f} ms against {1000 * few[name]:.0f} at {SIZES[0]:,}"
        yield Figure(f"{name} at {SIZES[1]:,} faces, times as long", many[name] / few[name], compared)


def _times(folder: Path, faces: int) -> dict[str, float]:
    print(f"Timing a site of {faces:,} made-up faces.", file=sys.stderr)
    site = Site(folder)
    with lithoface(folder, faces) as served:
        site.run("shell", "--no-imports", "--command", "from benchmarks.api.placing import place_all; place_all()")
        times = dict(_endpoints(served)) | dict(_pages(served))
    started = time.perf_counter()
    site.run("export", "--mine", "Benchmark", "--format", "coco", "--no-photos", "--out", folder / "out")
    times["lithoface export"] = time.perf_counter() - started
    return times


def _endpoints(served: Lithoface) -> Iterator[tuple[str, float]]:
    client = served.client
    face = client.json("GET", f"{served.mine}/faces?state=in_review&limit=1")["results"][0]["id"]
    for address, methods in client.json("GET", "/api/v1/schema")["paths"].items():
        name = address.removeprefix(MINE)
        path = name.replace(FACE, f"faces/{face}")
        if "get" in methods and address.startswith(MINE) and "{" not in path and not path.endswith(NEED_MORE):
            turns = []
            for _ in range(REPEATS):
                client.seconds = 0
                client.send("GET", f"{served.mine}/{path}")
                turns.append(client.seconds)
            yield f"GET {name}", median(turns)


def _pages(served: Lithoface) -> Iterator[tuple[str, float]]:
    """From the address to the last answer, with the app in the browser's cache."""
    executable = shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")
    mine = f"http://{HOST}:{served.client.port}{served.mine.removeprefix('/api/v1')}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET)
        signed_in = {"Authorization": served.client.headers["Authorization"]}
        page = browser.new_context(extra_http_headers=signed_in, service_workers="block").new_page()
        for name in PAGES:
            page.goto(f"{mine}/{name}", wait_until="networkidle")
            started = time.perf_counter()
            page.goto(f"{mine}/{name}", wait_until="networkidle")
            yield f"Page {name}", time.perf_counter() - started - QUIET_SECONDS
            page.get_by_role("heading", level=1).wait_for()
