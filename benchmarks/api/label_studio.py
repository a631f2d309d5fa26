"""Label Studio as `label-studio start` runs it, on loopback and with nothing sent out."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import batched
from pathlib import Path
from typing import Any

import platformdirs

from benchmarks.api.maps import DOMAINS, HEIGHT, POLYGONS, WIDTH, regions_of
from benchmarks.api.server import HOST, Client, expect, free_port, serving

VERSION = "1.23.2"
PYTHON = "3.13"
HOME = platformdirs.user_cache_path("lithoface-benchmarks", False) / f"label-studio-{VERSION}"
SCRIPTS = HOME / ("Scripts" if os.name == "nt" else "bin")
QUIET = {"COLLECT_ANALYTICS": "false", "LATEST_VERSION_CHECK": "false", "SENTRY_DSN": "", "FRONTEND_SENTRY_DSN": ""}
# It reads many variables, DATABASE_URL and DEBUG among them, and those with its prefix before those above.
INHERITED = ("PATH", "HOME", "USERPROFILE", "SYSTEMROOT", "TEMP", "LOCALAPPDATA", "LANG")
LABELS = "".join(f'<Label value="{name}"/>' for name in DOMAINS)
CONFIG = f'<View><Image name="image" value="$image"/><PolygonLabels name="label" toName="image">{LABELS}</PolygonLabels></View>'  # noqa: E501


class LabelStudio:
    def __init__(self, client: Client, faces: int) -> None:
        self.client, self.faces = client, faces
        self.project = client.json("POST", "/api/projects", {"title": "Benchmark", "label_config": CONFIG})["id"]
        self.tasks: list[int] = []
        for seeds in batched(range(faces), 500, strict=False):
            tasks = [{"data": {"image": f"/F{n}.jpg"}, "annotations": [{"result": _result(n)}]} for n in seeds]
            path = f"/api/projects/{self.project}/import?return_task_ids=true"
            self.tasks += client.json("POST", path, tasks)["task_ids"]
        self.annotations: dict[int, int] = {}

    def list_faces(self, turn: int) -> None:
        page = self.client.json("GET", f"/api/tasks?project={self.project}&page={turn % 5 + 1}&page_size=50")
        expect("Label Studio's page", (len(page["tasks"]), page["total"]), (50, self.faces))

    def open_face(self, turn: int) -> None:
        [annotation] = self.client.json("GET", f"/api/tasks/{self.tasks[turn * 97 % self.faces]}")["annotations"]
        expect("Label Studio's count of polygons", len(annotation["result"]), POLYGONS)
        self.annotations[turn] = annotation["id"]

    def save_face(self, turn: int) -> None:
        result = _result(self.faces + turn)
        saved = self.client.json("PATCH", f"/api/annotations/{self.annotations[turn]}/", {"result": result})
        expect("Label Studio's saved map", saved["result"], result)

    def export(self, turn: int) -> None:
        tasks = json.loads(self.client.send("GET", f"/api/projects/{self.project}/export?exportType=JSON"))
        polygons = sum(len(annotation["result"]) for task in tasks for annotation in task["annotations"])
        expect("Label Studio's export", polygons, self.faces * POLYGONS)


@contextmanager
def label_studio(folder: Path, faces: int) -> Iterator[LabelStudio]:
    folder.mkdir()
    port, token = free_port(), secrets.token_hex(20)
    command = [_installed(), "start", "--no-browser", "--internal-host", HOST, "--port", str(port)]
    command += ["--data-dir", str(folder), "--username", "benchmark@localhost", "--password", secrets.token_hex()]
    command += ["--user-token", token, "--enable-legacy-api-token"]
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | QUIET
    with serving(command, environment, port, folder / "log.txt"):
        yield LabelStudio(Client(port, f"Token {token}"), faces)


def _installed() -> str:
    if not (HOME / "installed").exists():
        python = shutil.which(f"python{PYTHON}") or sys.exit(f"Label Studio needs python{PYTHON} on PATH.")
        print(f"Installing Label Studio {VERSION} in {HOME}, once.", file=sys.stderr)
        # Where python3.13 is a shim of pyenv's, it runs only once that version is chosen.
        environment = os.environ | {"PYENV_VERSION": PYTHON, "PYTHONPATH": ""}
        subprocess.run([python, "-m", "venv", HOME], env=environment, check=True)
        subprocess.run([SCRIPTS / "pip", "install", "-q", f"label-studio=={VERSION}"], env=environment, check=True)
        (HOME / "installed").touch()
    return str(SCRIPTS / "label-studio")


def _result(seed: int) -> list[dict[str, Any]]:
    photo = {"from_name": "label", "to_name": "image", "original_width": WIDTH, "original_height": HEIGHT}
    return [
        {
            **photo,
            "id": region["id"],
            "type": "polygonlabels",
            "value": {
                # In hundredths of the photo, to the same 1/16 px.
                "points": [[round(100 * x / WIDTH, 4), round(100 * y / HEIGHT, 4)] for x, y in region["rings"][0]],
                "polygonlabels": [DOMAINS[region["class_id"] - 1]],
            },
        }
        for region in regions_of(seed)
    ]
