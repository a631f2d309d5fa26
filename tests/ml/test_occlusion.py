from dataclasses import replace

import numpy as np
import torch

from ml_worker.data import Box
from ml_worker.domains.loss import domain_loss
from ml_worker.domains.occlusion import pixel_weights
from tests.ml.made_up import photo


def test_each_pixel_counts_by_the_strictest_policy_over_it() -> None:
    boxes = (Box(1, -50, 0, 100, 100), Box(2, 0, 0, 200, 100), Box(3, 0, 0, 300, 100))
    sample = replace(photo(0), size=(500, 100), boxes=boxes)
    mask = np.array([[9, 9, 9, 9, 0]], np.uint8)
    [weights] = pixel_weights(sample, mask, {1: "mask", 2: "downweight", 3: "flag"}).tolist()
    masked, down_weighted, flagged, clear, unknown = weights
    assert 0 == masked == unknown < down_weighted < flagged == clear


def test_a_pixel_pulls_on_the_network_in_proportion_to_its_weight() -> None:
    logits = torch.zeros(1, 2, 1, 4, requires_grad=True)
    domain_loss(logits, torch.tensor([[[0, 0, 0, 1]]]), torch.tensor([[[1, 0.25, 0, 1]]])).backward()
    assert logits.grad is not None
    full, quarter, none, _ = logits.grad[0, 0, 0].tolist()
    assert full < 0
    assert (quarter, none) == (full / 4, 0)


def test_a_batch_with_nothing_known_has_no_loss() -> None:
    assert domain_loss(torch.ones(1, 2, 3, 3), torch.zeros(1, 3, 3, dtype=torch.long), torch.zeros(1, 3, 3)) == 0
