"""Lithoface as `lithoface serve` runs it, with its workers."""

import io
import sys
import time
import uuid
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from benchmarks.api.maps import POLYGONS, regions_of
from benchmarks.api.server import Client, expect, free_port, serving
from benchmarks.site import Site

POLL_SECONDS = 0.1


class Coco(msgspec.Struct):
    annotations: list[msgspec.Raw] = []


class Lithoface:
    def __init__(self, client: Client, faces: int, mine_id: str, process_id: int) -> None:
        self.client, self.faces, self.process_id = client, faces, process_id
        self.mine = f"/api/v1/mines/{mine_id}"
        self.opened: dict[int, tuple[str, dict[str, object]]] = {}

    def reopen(self, count: int) -> None:
        """Makes faces from all through the mine editable, as any task of Label Studio's is."""
        accepted = f"{self.mine}/faces?state=accepted&limit=1"
        step = self.client.json("GET", accepted)["count"] // count
        pages = [self.client.json("GET", f"{accepted}&offset={step * number}") for number in range(count)]
        self.editable = [f"{self.mine}/faces/{page['results'][0]['id']}" for page in pages]
        for face in self.editable:
            self.client.send("POST", f"{face}/reopen", {})

    def list_faces(self, turn: int) -> None:
        page = self.client.json("GET", f"{self.mine}/faces?kind=face&offset={turn % 5 * 50}&limit=50")
        expect("Lithoface's page", (len(page["results"]), page["count"]), (50, self.faces))

    def open_face(self, turn: int) -> None:
        """Two requests, as the page makes: the face with its history, and its map."""
        face = self.editable[turn]
        self.client.send("GET", face)
        current = self.client.json("GET", f"{face}/map")
        expect("Lithoface's count of polygons", len(current["document"]["regions"]), POLYGONS)
        self.opened[turn] = face, {"version": current["version"], "parent": current["parent"]}

    def save_face(self, turn: int) -> None:
        face, base = self.opened[turn]
        document = {"regions": regions_of(self.faces + turn), "objects": []}
        self.client.send("PUT", f"{face}/map", {**base, "drawing": str(uuid.uuid4()), "step": 1, "document": document})
        with self.client.untimed():
            expect("Lithoface's saved map", self.client.json("GET", f"{face}/map")["document"], document)

    def export(self, turn: int) -> None:
        """Through the job: asking, waiting for a worker, and downloading."""
        started, before = time.perf_counter(), self.client.seconds
        choices = {"format": "coco", "with_photos": False, "with_unaccepted": True}
        export = self.client.json("POST", f"{self.mine}/exports", choices)
        while not export["download"]:
            if export["job"]["state"] not in ("queued", "running"):
                sys.exit(f"The export did not finish: {export['job']['message']}")
            time.sleep(POLL_SECONDS)
            export = self.client.json("GET", f"{self.mine}/exports/{export['id']}")
        content = self.client.send("GET", export["download"])
        self.client.seconds = before + time.perf_counter() - started
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [name for name in archive.namelist() if name.endswith(".json")]
            polygons = sum(len(msgspec.json.decode(archive.read(name), type=Coco).annotations) for name in names)
        expect("Lithoface's export", polygons, self.faces * POLYGONS)

    def review_queue(self, turn: int) -> None:
        expect("the review queue", len(self.client.json("GET", f"{self.mine}/review-queue?limit=50")["results"]), 50)

    def dashboard(self, turn: int) -> None:
        expect(
            "an empty dashboard", self.client.json("GET", f"{self.mine}/kpis?days=30")["total"]["accepted"] < 1, False
        )


@contextmanager
def lithoface(folder: Path, faces: int, history: str = "benchmarks.api.history") -> Iterator[Lithoface]:
    site = Site(folder)
    mine_id, secret = site.call(f"{history}:fill", faces).split()
    port = free_port()
    command = [sys.executable, "-m", "lithoface", "serve", "--port", str(port)]
    with serving(command, site.environment, port, folder / "log.txt") as process_id:
        yield Lithoface(Client(port, f"Bearer {secret}"), faces, mine_id, process_id)
