"""The product's own features and its own TypeScript, run under Node."""

import functools
import json
import math
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from benchmarks.editor.stroke_cases import Case, pixels_of
from benchmarks.editor.stroke_user import BREADTH, Stroke
from lithoface.geometry.document import Region
from lithoface.geometry.rasterising import rasterise
from ml_worker.strokes.features import feature_file
from ml_worker.strokes.mobilenet import MOBILENET, load_mobilenet

FRONTEND = Path(__file__).parents[2] / "frontend"
SCRIPT = "src/editor/strokes/testing/answerStrokes.ts"


class Editor:
    def __init__(self, node: subprocess.Popen[str], folder: Path, has_weights: bool) -> None:
        self._node = node
        self._features = folder / "features.bin"
        self._encoder = load_mobilenet(MOBILENET.find(None, math.inf, lambda: None)) if has_weights else None
        self.regions: list[Region] = []
        self.feature_seconds: list[float] = []
        self.feature_bytes: list[int] = []
        self.refit_seconds: list[float] = []

    def open(self, case: Case) -> None:
        started = time.perf_counter()
        features = feature_file(case.size, functools.partial(pixels_of, case.photo), self._encoder)
        self.feature_seconds.append(time.perf_counter() - started)
        self.feature_bytes.append(self._features.write_bytes(features))
        self._size = width, height = case.size
        self.ask(photo={"features": str(self._features), "size": {"width": width, "height": height}})

    def start(self, regions: list[Region]) -> None:
        self.ask(base={"regions": regions, "objects": []})

    def draw(self, strokes: list[Stroke]) -> np.ndarray:
        """Adds to the strokes since the start, and returns the class of each pixel of the map."""
        answer = self.ask(
            strokes=[{"classId": each.class_id, "points": each.ends.tolist(), "width": BREADTH} for each in strokes]
        )
        self.refit_seconds.append(answer["seconds"])
        self.regions = msgspec.convert(answer["regions"], list[Region])
        return rasterise(self.regions, self._size)

    def ask(self, **request: object) -> dict[str, Any]:
        assert self._node.stdin and self._node.stdout
        print(msgspec.json.encode(request).decode(), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())


@contextmanager
def running_editor(folder: Path, *, has_weights: bool = True) -> Iterator[Editor]:
    command = ["node", "--import=tsx", SCRIPT]
    with subprocess.Popen(command, cwd=FRONTEND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        yield Editor(node, folder, has_weights)
