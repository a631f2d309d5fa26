"""From a page's address to its last answer, with the app in the browser's cache."""

import shutil
import sys
from functools import partial

from playwright.sync_api import sync_playwright

from benchmarks.api.own_site import Lithoface
from benchmarks.api.server import HOST
from benchmarks.editor.browser import PATIENCE_MS, QUIET
from benchmarks.sweep.timing import Times, newest, seconds_of

PAGES = (
    *("faces", "faces/{face}", "faces/{face}/history", "faces/{face}/survey", "review", "review/{face}", "opinions"),
    *("3d", "models", "kpis", "survey", "exports", "imports", "inbox", "status", "admin", "admin/audit"),
)
# Playwright calls the network idle after this long.
QUIET_SECONDS = 0.5


def time_pages(site: Lithoface) -> Times:
    executable = shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")
    mine = f"http://{HOST}:{site.client.port}{site.mine.removeprefix('/api/v1')}"
    face, times = newest(site, "in_review")[0]["id"], {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET)
        signed_in = {"Authorization": site.client.headers["Authorization"]}
        page = browser.new_context(extra_http_headers=signed_in, service_workers="block").new_page()
        page.set_default_timeout(PATIENCE_MS)
        for name in PAGES:
            visit = partial(page.goto, f"{mine}/{name.format(face=face)}", wait_until="networkidle")
            visit()
            times[f"Page {name}"] = seconds_of(visit) - QUIET_SECONDS
            page.get_by_role("heading", level=1).wait_for()
    return times
