import math
import subprocess
import sys

import numpy as np
import pytest
import timm
import torch
from PIL import Image

from benchmarks.editor.stroke_cases import Case, miou
from benchmarks.editor.stroke_editor import running_editor
from benchmarks.editor.stroke_user import random_strokes
from ml_worker.errors import LearningError
from ml_worker.strokes.features import feature_file
from ml_worker.strokes.mobilenet import DEVIATION, MEAN, MOBILENET, load_mobilenet


def test_the_encoder_built_in_openvino_is_timms():
    path = MOBILENET.find(None, math.inf, lambda: None)
    image = np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8)
    source = {"pretrained": True, "pretrained_cfg_overlay": {"file": str(path)}}
    reference = timm.create_model(MOBILENET.encoder, features_only=True, out_indices=[3], **source).eval()
    with torch.no_grad():
        (expected,) = reference(torch.from_numpy((image - MEAN) / DEVIATION).permute(2, 0, 1)[None])
    expected = expected[0].permute(1, 2, 0).numpy()
    # A CPU that has bfloat16 computes in it.
    assert np.linalg.norm(load_mobilenet(path).run(image)[0] - expected) < 0.1 * np.linalg.norm(expected)


def test_a_damaged_file_says_what_to_replace(tmp_path):
    (path := tmp_path / "model.safetensors").write_text("<html>Sign in to the guest network</html>")
    with pytest.raises(LearningError, match="is damaged"):
        load_mobilenet(path)


def test_features_load_no_torch():
    script = "import sys, ml_worker.strokes.features, ml_worker.strokes.mobilenet; assert 'torch' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(8000, 6000), (30000, 64), (32, 32)])
def test_a_blank_photo_of_any_shape_gives_a_small_file(size):
    assert len(feature_file(size, lambda wanted: np.zeros((*wanted[::-1], 3), np.uint8), None)) < 600_000


@pytest.mark.parametrize("has_weights", [True, False])
def test_the_editor_finds_a_vein_and_two_grains_of_one_colour_from_the_workers_file(tmp_path, has_weights):
    rng = np.random.default_rng(0)
    rows, columns = np.mgrid[:448, :896]
    labels = np.where(abs(columns - 600 + rows / 2) < 12, 3, np.where(columns < 200, 1, 2)).astype(np.uint8)
    grain = rng.normal(size=labels.shape) * np.array([0, 3, 20, 3])[labels]
    colours = np.array([[0, 0, 0], [100, 90, 80], [100, 90, 80], [210, 210, 220]])
    Image.fromarray((colours[labels] + grain[..., None]).clip(0, 255).astype(np.uint8)).save(tmp_path / "face.png")
    case = Case(tmp_path / "face.png", labels)
    with running_editor(tmp_path, has_weights=has_weights) as editor:
        editor.open(case)
        assert miou(labels, editor.draw(random_strokes(case, rng, each=2))) > 0.9
