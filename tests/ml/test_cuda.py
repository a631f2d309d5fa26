"""Runs only where there is an NVIDIA GPU."""

import multiprocessing
from dataclasses import replace

import pytest
import torch

from ml_worker import hardware
from ml_worker.domains.stage import DomainStage
from ml_worker.drafting.mapper import Mapper
from ml_worker.evaluation import evaluate
from tests.ml.made_up import NO_RULES, photo, train_briefly

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no CUDA device.")


@pytest.fixture(autouse=True)
def on_the_gpu(monkeypatch):
    monkeypatch.setattr(hardware, "best_device", lambda: torch.device("cuda"))


@pytest.mark.parametrize("precision", [torch.bfloat16, torch.float16])
def test_what_a_gpu_learns_drafts_well_on_a_cpu(precision, weights, tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "training_precision", lambda device: precision)
    photos = [photo(seed, (160, 120)) for seed in range(22)]
    facts = train_briefly(photos[:16], weights, tmp_path, steps=120, validation=photos[16:])

    scores = evaluate(Mapper(tmp_path), [photo(100), photo(101)], NO_RULES)
    assert (facts["device"], scores["miou"] > 0.9, scores["map50"] > 0.7) == ("cuda", True, True)
    assert not multiprocessing.active_children()


def test_a_gpu_that_really_runs_out_of_memory_carries_on_with_smaller_batches(weights, tmp_path, monkeypatch):
    loss, (_, memory) = DomainStage.loss, torch.cuda.mem_get_info()

    def greedy(stage, network, images, targets):
        """A twelfth of the card for each crop."""
        ballast = torch.empty(len(images) * (memory // 12), dtype=torch.uint8, device="cuda")
        return loss(stage, network, images, targets) + 0 * ballast[0]

    monkeypatch.setattr(DomainStage, "loss", greedy)
    run = train_briefly([replace(photo(0), boxes=None)], weights, tmp_path, steps=3)["stages"]["domains"]
    assert (run["steps"], run["batch_size"]) == (3, 8)
