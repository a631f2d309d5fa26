"""These run in a fresh interpreter: ultralytics behaves differently under pytest, and only on its first import."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

LIGHT_MODULES = """
import sys
import ml_worker.evaluation, ml_worker.drafting.mapper
assert "torch" not in sys.modules
assert "openvino_telemetry" not in sys.modules
"""

ULTRALYTICS_CONTAINED = """
import os, sys
attempts = []
def refuse_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        attempts.append(arguments)
        raise OSError
sys.addaudithook(refuse_network)

import cv2, numpy, torch
from PIL import Image
def state():
    threads = os.environ.get("OMP_NUM_THREADS"), torch.get_num_threads(), cv2.getNumThreads()
    return Image.open, torch.save, threads, str(numpy.array([0.5]))
before = state()

import ml_worker.evaluation, ml_worker.training
from ultralytics import utils
from albumentations.core.analytics.settings import settings
assert not settings.telemetry_enabled
assert state() == before, (state(), before)
assert not attempts, attempts
assert not (utils.SETTINGS["sync"] or utils.ONLINE or utils.AUTOINSTALL)
assert utils.SAFE_LOAD
assert "django" not in sys.modules
"""


def run(script: str, home: Path) -> None:
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("OMP_", "YOLO_", "XDG_", "ALBUMENTATIONS_"))
    }
    environment |= {"HOME": str(home), "USERPROFILE": str(home)}
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr


def test_drafting_loads_neither_torch_nor_openvinos_telemetry(tmp_path: Path) -> None:
    run(LIGHT_MODULES, tmp_path)


def test_ultralytics_stays_offline_and_leaves_the_process_and_the_home_folder_alone(tmp_path: Path) -> None:
    run(ULTRALYTICS_CONTAINED, tmp_path)
    assert not list(tmp_path.rglob("*ltralytics*"))
