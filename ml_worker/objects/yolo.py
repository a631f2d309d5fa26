"""The one place that imports ultralytics: with its network use off, and its changes to the process undone.

Only its networks, its loss and its restricted reader of weights are used. Its trainer and data loaders are not, so
nothing here fetches a font or weights, runs a dataset's script, skips a label or starts a worker process.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import torch
from PIL import Image

__all__ = ["Conv", "Detect", "DetectionLoss", "build", "read_weights"]

SWITCHES = {
    "YOLO_OFFLINE": "1",
    "YOLO_AUTOINSTALL": "false",
    "ULTRALYTICS_SAFE_LOAD": "1",
    "YOLO_VERBOSE": "false",  # it logs to standard output, where commands print their results
}
# Its Image.open tries to install a package whenever a file is not a picture. The OpenCV ones change on Windows.
PATCHED = [(Image, "open"), (torch, "save"), (cv2, "imread"), (cv2, "imwrite"), (cv2, "imshow")]


@contextmanager
def _contained_import() -> Iterator[None]:
    os.environ.update(SWITCHES)
    environment = dict(os.environ)
    originals = [(module, name, getattr(module, name)) for module, name in PATCHED]
    # Asking fixes torch's thread count now, before OMP_NUM_THREADS=1 can decide it.
    torch_threads, opencv_threads = torch.get_num_threads(), cv2.getNumThreads()
    try:
        # Its settings file is of no use to us, and one from the user's home could turn telemetry back on.
        with TemporaryDirectory(prefix="lithoface-yolo-") as config_folder, np.printoptions():
            os.environ["YOLO_CONFIG_DIR"] = config_folder
            yield
    finally:
        for name in os.environ.keys() - environment.keys():
            del os.environ[name]
        os.environ.update(environment)
        for module, name, original in originals:
            setattr(module, name, original)
        torch.set_num_threads(torch_threads)
        torch.set_printoptions(profile="default")
        cv2.setNumThreads(opencv_threads)


with _contained_import():
    from ultralytics.utils import SETTINGS

    SETTINGS.update(sync=False)  # before the modules that read it

    from ultralytics.nn.modules import Conv, Detect
    from ultralytics.nn.tasks import DetectionModel, torch_safe_load
    from ultralytics.utils.loss import v8DetectionLoss as DetectionLoss


def build(name: str, classes: int | None = None) -> Any:
    """One of its own networks, with random weights, from the description that comes with the package."""
    try:
        return DetectionModel(f"{name}.yaml", nc=classes, verbose=False)
    finally:
        # Building a YOLOv8 changes this for every head that is made afterwards.
        Detect.legacy = False


def read_weights(path: Path) -> dict[str, torch.Tensor]:
    checkpoint, _ = torch_safe_load(str(path), safe_only=True)
    return (checkpoint.get("ema") or checkpoint["model"]).float().state_dict()
