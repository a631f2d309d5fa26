"""OpenVINO drafts with the graph that torch exported, and the two must agree."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from ml_worker import model_folder
from ml_worker.domains.unet import UNet
from ml_worker.drafting.outputs import boxes_of, detail_of, domains_of
from ml_worker.drafting.runtime import Graph
from ml_worker.hardware import image_batch
from ml_worker.metrics import corners
from ml_worker.model_folder import Blueprint
from ml_worker.objects.detector import EncoderDetector
from ml_worker.scale import WorkingScale
from tests.ml.made_up import photo

SIZES = [(160, 120), (97, 230)]


def both(model, network_type):
    network = network_type(model_folder.read_manifest(model).stages[network_type.stage]).eval()
    assert network.inherit(model)
    return network, Graph(model_folder.graph_path(model, network.stage))


@pytest.mark.parametrize("size", SIZES)
def test_openvino_maps_domains_as_torch_does(model, size):
    unet, graph = both(model, UNet)
    image = photo(100, size).image(size)
    (labels, sureness), (our_labels, our_sureness) = (
        domains_of(image, *runner.run(image)[:2], unet.blueprint.class_ids) for runner in (unet, graph)
    )
    assert len(np.unique(labels)) == 2
    assert (labels == our_labels).mean() > 0.995
    assert np.abs(sureness.astype(int) - our_sureness).mean() < 1


@pytest.mark.parametrize("size", SIZES)
def test_openvino_finds_the_boxes_that_torch_does(model, size):
    detector, graph = both(model, EncoderDetector)
    image = photo(100, size).image(size)
    [best, *_], ours = (boxes_of(runner.run(image)[0], (1, 2), size, size) for runner in (detector, graph))
    twin = min(ours, key=lambda box: np.abs(corners([box]) - corners([best])).sum())
    assert corners([twin]) == pytest.approx(corners([best]), abs=2)
    assert (twin.class_id, twin.score) == (best.class_id, pytest.approx(best.score, abs=0.03))


def test_drafting_reads_the_unets_output_as_training_does(model):
    unet, _ = both(model, UNet)
    image = photo(100, (160, 128)).image((160, 128))
    with torch.no_grad():
        unet.gains.weight.normal_(generator=torch.Generator().manual_seed(0))
        logits = unet(image_batch(image[None], torch.device("cpu")), torch.from_numpy(detail_of(image)[None]))
    labels, _ = domains_of(image, *unet.run(image)[:2], (0, 1))
    assert (labels == logits[0].argmax(0).numpy()).mean() > 0.999


def test_rock_far_away_does_not_change_a_draft_by_an_encoder_that_pools_its_whole_input(tmp_path):
    torch.manual_seed(0)
    unet = UNet(Blueprint("unet", "mobilenetv3_small_050", (1, 2), WorkingScale(1024, 1024 * 768)))
    image = photo(0, (3200, 64)).image((3200, 64))
    changed = np.hstack([image[:, :2900], 255 - image[:, 2900:]])
    unet.write(tmp_path)
    graph = Graph(model_folder.graph_path(tmp_path, unet.stage))
    before, after, by_torch = graph.run(image)[0], graph.run(changed)[0], unet.run(image)[0]
    assert np.array_equal(before[..., :40], after[..., :40])
    assert not np.array_equal(before[..., -40:], after[..., -40:])
    assert np.abs(before - by_torch).mean() < 0.03 * np.abs(by_torch).mean()


def test_a_worker_that_has_changed_models_survives_a_signal(model):
    script = f"""
import pathlib, signal
from ml_worker.drafting.runtime import Graph
signal.signal(signal.SIGTERM, lambda *_: print("heard"))
first, second = (Graph(pathlib.Path({str(model_folder.graph_path(model, UNet.stage))!r})) for _ in range(2))
del first, second
signal.raise_signal(signal.SIGTERM)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "heard\n")


def test_on_one_cell_a_local_gate_does_what_the_encoders_own_does():
    torch.manual_seed(0)
    encoder = UNet(Blueprint("unet", "mobilenetv3_small_050", (1, 2), WorkingScale(1024, 1024 * 768))).encoder.eval()
    image = torch.rand(1, 3, 32, 32)
    with torch.no_grad():
        local = encoder(image)[-1]
    assert local.abs().max() > 0
    assert (local - encoder(image)[-1]).abs().max() < 1e-4 * local.abs().max()
