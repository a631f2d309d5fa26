import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PATIENCE_MS, Visitor

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
# A browser trusts localhost as it does HTTPS. Under this name it treats the same site as plain HTTP.
PLAIN_HOST = "mine.test"
LOOPBACK = ["--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]


# Not for the whole session: Django refuses to query while Playwright's event loop runs.
@pytest.fixture(scope="module")
def chromium():
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The browser tests need one of these on PATH: {', '.join(BROWSERS)}.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=QUIET + LOOPBACK)
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium):
    """Opens a site in a new browser profile. An error in a page, or a request to another host, fails the test."""
    visitors = []

    def open_site(site):
        visitors.append(Visitor(chromium, site.url))
        return visitors[-1]

    yield open_site
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
