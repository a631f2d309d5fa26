"""The command line on two public data sets, beside the stock U-Net."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure
from benchmarks.stock_unet import StockUnet

CORE_CLASSES = 4


def measure(data: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        labels = data / "conveyor-rocks/labels"
        conveyor = _learn(folder, "conveyor", labels / "train.json", labels / "val.json", 5, "--as", "objects")
        yield Figure("conveyor-rocks mAP@0.5 after 5 minutes", conveyor["map50"], 0.60)
        core = _learn(folder, "core", data / "core-boxes/train", data / "core-boxes/test", 3)

        stock = StockUnet(CORE_CLASSES)
        stock.train(data / "core-boxes/train", 3 * 60)
        baseline = f"stock U-Net {stock.miou(data / 'core-boxes/test'):.3f}"
        yield Figure("core-boxes mIoU after 3 minutes", core["miou"], 0.60, baseline)


def _learn(folder: Path, mine: str, train: Path, test: Path, minutes: int, *layer: str) -> dict[str, Any]:
    _lithoface(folder, "import", train, "--mine", mine, *layer)
    started = time.monotonic()
    _lithoface(folder, "train", "--mine", mine, "--minutes", minutes)
    seconds = time.monotonic() - started
    scores = json.loads(_lithoface(folder, "evaluate", test, "--mine", mine, *layer, "--json"))
    print(f"{mine}: trained in {seconds:.0f} s; {scores}", file=sys.stderr)
    return scores


def _lithoface(folder: Path, *arguments: object) -> str:
    """On an embedded site of its own, whatever site this shell is set up for."""
    environment = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
    command = [sys.executable, "-m", "lithoface", *map(str, arguments)]
    return subprocess.check_output(command, env=environment | {"LITHOFACE_DATA": str(folder / "data")}, text=True)
