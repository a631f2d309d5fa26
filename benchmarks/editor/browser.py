"""A running site, and Chromium signed in to it."""

import contextlib
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import APIResponse, Page, sync_playwright

from benchmarks.site import Site
from lithoface.demo.generator import DOMAINS

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]
PATIENCE_MS = 180_000


@dataclass
class Geologist:
    page: Page
    mine: str = ""

    def call(self, method: str, path: str, **body: Any) -> APIResponse:
        token = next((each["value"] for each in self.page.context.cookies() if each["name"] == "csrftoken"), "")
        response = self.page.request.fetch(f"/api/v1/{path}", method=method, headers={"X-CSRFToken": token}, **body)
        if not response.ok:
            sys.exit(f"{method} {path}: {response.text()}")
        return response

    def add_face(self, photo: Path) -> str:
        """Its path, both as a page and under the API. Returns once the worker has nothing more to do for it."""
        upload = {"file": {"name": photo.name, "mimeType": "image/jpeg", "buffer": photo.read_bytes()}}
        face = f"{self.mine}/faces/{self.call('POST', f'{self.mine}/faces', multipart=upload).json()['face']['id']}"
        while self.call("GET", f"{face}/features").status != 200:
            self.page.wait_for_timeout(500)
        return face

    def open(self, face: str) -> None:
        self.page.goto(f"/{face}")
        self.page.wait_for_selector("[data-photo-shown=preview][data-map-painted]")

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        return self.page.get_by_test_id("map-canvas").evaluate(
            """(canvas, [x, y]) => {
                const { left, top } = canvas.getBoundingClientRect();
                const { photoLeft, photoTop, photoScale } = canvas.dataset;
                return [left + +photoLeft + x * photoScale, top + +photoTop + y * photoScale];
            }""",
            [x, y],
        )


@contextlib.contextmanager
def geologist_at_new_site(folder: Path) -> Iterator[Geologist]:
    executable = shutil.which("chromium") or sys.exit("This benchmark needs chromium on PATH.")
    command = [sys.executable, "-m", "lithoface", "serve", "--port", "0"]
    server = subprocess.Popen(command, env=Site(folder).environment, stdout=subprocess.PIPE, text=True)
    try:
        assert server.stdout
        link = next(found for line in server.stdout if (found := re.search(r"(\S+)/setup#(\S+)", line)))
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=executable, args=QUIET)
            context = browser.new_context(base_url=link[1], viewport={"width": 1440, "height": 900})
            context.set_default_timeout(PATIENCE_MS)
            geologist = Geologist(context.new_page())
            geologist.call("GET", "session")
            account = {"token": link[2], "username": "ada", "name": "Ada", "password": "quartz and pyrite"}
            geologist.call("POST", "setup", data=account)
            geologist.mine = f"mines/{geologist.call('POST', 'mines', data={'name': 'Benchmark'}).json()['id']}"
            for domain in DOMAINS:
                geologist.call("POST", f"{geologist.mine}/classes", data={"kind": "domain", "name": domain.name})
            yield geologist
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()
