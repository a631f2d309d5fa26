"""The checkpoints here are written as ultralytics writes its own, but their weights are random."""

import os
from dataclasses import replace

import pytest
import torch
from safetensors.torch import load_file

from ml_worker.drafting.mapper import Mapper
from ml_worker.errors import LearningError
from ml_worker.objects import yolo
from ml_worker.objects.detector import read_official_weights
from tests.ml.made_up import LAMP, NO_RULES, PAINT, photo, train_briefly


def checkpoint(path, name=None):
    network = yolo.build(name or path.stem)
    torch.save({"model": network.half(), "ema": None, "train_args": {}}, path)
    return network.float().state_dict()


@pytest.mark.parametrize("name", ["yolo11n", "yolov8n", "yolo12n"])
def test_the_detector_starts_from_the_file_and_drafts_without_it(name, weights, tmp_path):
    path, sample = tmp_path / f"{name}.pt", photo(0, (160, 120))
    official = checkpoint(path)
    facts = train_briefly([replace(sample, mask=None)], weights, tmp_path / "model", steps=1, yolo_weights=path)
    path.unlink()

    assert facts["stages"]["objects"]["backbone"] == name
    learnt = load_file(tmp_path / "model/objects.safetensors")
    torch.testing.assert_close(learnt["yolo.model.1.conv.weight"], official["model.1.conv.weight"], atol=2e-3, rtol=0)
    boxes = Mapper(tmp_path / "model").predict(sample.size, sample.image, NO_RULES).boxes
    assert {box.class_id for box in boxes} == {LAMP, PAINT}


def test_a_file_that_is_not_the_model_it_is_named_as_is_refused(tmp_path):
    with pytest.raises(LearningError, match="weights are missing"):
        read_official_weights(tmp_path / "yolo11n.pt")
    with pytest.raises(LearningError, match=r"such as yolo11n\.pt"):
        read_official_weights(tmp_path / "best.pt")
    checkpoint(tmp_path / "yolo11n.pt", "yolov8n")
    with pytest.raises(LearningError, match="not the official yolo11n"):
        read_official_weights(tmp_path / "yolo11n.pt")


def test_a_checkpoint_cannot_run_code(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": MakesAFolder()}, tmp_path / "yolo11n.pt")
    with pytest.raises(LearningError, match="damaged"):
        read_official_weights(tmp_path / "yolo11n.pt")
    assert not (tmp_path / "ran").exists()
