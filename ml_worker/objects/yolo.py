"""The one place that imports ultralytics: with its network use off, and its changes to the process undone.

Only its head, loss and box suppression are used. Its trainer, data loaders and checkpoints are not, so nothing here
fetches a font or weights, unpickles a file, runs a dataset's script, skips a label or starts a worker process.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch
from PIL import Image

__all__ = ["Conv", "Detect", "DetectionLoss", "non_max_suppression"]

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
    from ultralytics.utils.loss import v8DetectionLoss as DetectionLoss
    from ultralytics.utils.nms import non_max_suppression
