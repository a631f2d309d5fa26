import numpy as np
import pytest
import torch

from ml_worker.data import Box
from ml_worker.domains.loss import domain_loss
from ml_worker.domains.stage import DomainStage
from ml_worker.occlusion import pixel_weights
from ml_worker.stage import Order
from ml_worker.store import ArrayStore
from tests.ml.made_up import PAINT, photo


def test_each_pixel_counts_by_the_strictest_policy_over_it() -> None:
    boxes = (Box(1, -50, 0, 100, 100), Box(2, 0, 0, 200, 100), Box(3, 0, 0, 300, 100))
    [weights] = pixel_weights(boxes, (400, 100), (4, 1), {1: "mask", 2: "downweight", 3: "flag"}).tolist()
    masked, down_weighted, flagged, clear = weights
    assert 0 == masked < down_weighted < flagged == clear


@pytest.mark.parametrize("policy", ["mask", "flag"])
def test_masked_paint_reaches_no_training_image(policy, tmp_path) -> None:
    sample = photo(0, (160, 120))
    stage = DomainStage([sample], {PAINT: policy}, ArrayStore(tmp_path))
    stage.add(sample, sample.image(sample.size))
    images = next(stage.batches(Order(16, plain=True), np.random.default_rng(0)))["images"].astype(int)
    is_paint = images[..., 1] > images[..., [0, 2]].max(axis=-1) + 80
    assert is_paint.any() == (policy == "flag")


def test_a_pixel_pulls_on_the_network_in_proportion_to_its_weight() -> None:
    logits = torch.zeros(1, 2, 1, 4, requires_grad=True)
    domain_loss(logits, torch.tensor([[[0, 0, 0, 1]]]), torch.tensor([[[1, 0.25, 0, 1]]])).backward()
    assert logits.grad is not None
    full, quarter, none, _ = logits.grad[0, 0, 0].tolist()
    assert full < 0
    assert (quarter, none) == (full / 4, 0)


def test_a_batch_with_nothing_known_has_no_loss() -> None:
    assert domain_loss(torch.ones(1, 2, 3, 3), torch.zeros(1, 3, 3, dtype=torch.long), torch.zeros(1, 3, 3)) == 0
