"""The training loop, whose schedule follows the clock so that any budget ends with a settled model."""

import math

import numpy as np
import torch
from torch import nn

from ml_worker import hardware
from ml_worker.network import Network
from ml_worker.progress import Phase
from ml_worker.stage import Batch, NetworkT, Stage
from ml_worker.threads import ThreadChooser

WARM_UP = 0.05
COOL_DOWN = 0.6
BACKBONE_RATE = 0.4  # of the new layers' learning rate
WEIGHT_DECAY = 0.05
LARGEST_GRADIENT = 10.0


def fit(
    stage: Stage[NetworkT],
    network: NetworkT,
    phase: Phase,
    most_steps: int,
    most_threads: int,
    rng: np.random.Generator,
) -> int:
    """Trains until the phase or the steps run out, and returns the steps taken."""
    device = hardware.device_of(network)
    precision = hardware.training_precision(device)
    network.train()
    network.encoder.start_tuning()
    optimiser = _optimiser(network)
    scaler = torch.amp.GradScaler(device.type, enabled=precision == torch.float16)
    threads = ThreadChooser(most_threads)

    def step(batch: Batch) -> None:
        images = hardware.image_batch(batch.pop("images"), device)
        targets = {name: torch.from_numpy(array).to(device) for name, array in batch.items()}
        with torch.autocast(device.type, precision, enabled=precision != torch.float32):
            loss = stage.loss(network, images, targets)
        scaler.scale(loss).backward()
        scaler.unscale_(optimiser)
        nn.utils.clip_grad_norm_(network.parameters(), LARGEST_GRADIENT, foreach=True)
        scaler.step(optimiser)
        scaler.update()
        optimiser.zero_grad()

    steps = 0
    # Two steps' time is kept in hand, as a busy machine's steps vary that much.
    while steps < most_steps and (left := phase.seconds_left()) > 2 * threads.expected_seconds():
        spent = phase.seconds_spent()
        fraction = max((steps + 0.5) / most_steps, spent / (spent + left))
        phase.report(fraction)
        _set_pace(network, optimiser, stage.learning_rate, fraction, steps)
        with threads.timed(left):
            step(stage.batch(rng))
        steps += 1
    network.eval()
    return steps


def _optimiser(network: Network) -> torch.optim.Optimizer:
    pretrained = set(network.encoder.backbone.parameters())
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for parameter in network.parameters():
        if parameter.requires_grad:
            rate = BACKBONE_RATE if parameter in pretrained else 1.0
            decay = WEIGHT_DECAY if parameter.ndim > 1 else 0.0
            groups.setdefault((rate, decay), []).append(parameter)
    return torch.optim.AdamW(
        [{"params": members, "rate": rate, "weight_decay": decay} for (rate, decay), members in groups.items()],
        betas=(0.9, 0.99),
        fused=True,
    )


def _set_pace(network: Network, optimiser: torch.optim.Optimizer, peak: float, fraction: float, steps: int) -> None:
    pace = max(0.0, min(fraction / WARM_UP, 1, (1 - fraction) / COOL_DOWN))
    for group in optimiser.param_groups:
        group["lr"] = peak * group["rate"] * pace
    # Batches are small and unlike each other, so their statistics are averaged over more of them as training goes on.
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = max(0.02, 1 / math.sqrt(1 + 4 * steps))
