"""The training loop, whose schedule follows the clock so that any budget ends with a settled model."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import nn

from ml_worker import hardware
from ml_worker.checkpoints import Checkpoints
from ml_worker.errors import LearningError
from ml_worker.feeding import feed
from ml_worker.network import Network
from ml_worker.progress import Phase
from ml_worker.resuming import Bookmark, Bookmarks
from ml_worker.stage import Batch, Order, Stage
from ml_worker.threads import ThreadChooser, torch_threads

WARM_UP = 0.05
COOL_DOWN = 0.6
BACKBONE_RATE = 0.4  # of the new layers' learning rate
INHERITED_RATE = 0.5  # of the learning rate of a fresh start
WEIGHT_DECAY = 0.05
LARGEST_GRADIENT = 10.0
CORE_FIRST_SHARE = 0.25
CHECKPOINTS = 5
CHECKPOINT_SHARE = 0.008  # of the stage's time, for each
SMALLEST_BATCH = 2


@dataclass(frozen=True)
class Course:
    most_steps: int
    most_threads: int
    is_inherited: bool = False
    has_core: bool = False
    plain: bool = False


def fit[NetworkT: Network](
    stage: Stage[NetworkT],
    network: NetworkT,
    phase: Phase,
    course: Course,
    rng: np.random.Generator,
    bookmarks: Bookmarks,
) -> dict[str, Any]:
    """Trains until the phase or the steps run out, and leaves the network at its best checkpoint."""
    device = hardware.device_of(network)
    network.start_tuning()
    stepper = _Stepper(stage, network)
    threads = ThreadChooser(course.most_threads)
    checking_seconds = phase.seconds_left() * CHECKPOINT_SHARE if stage.held_out_count() else 0
    checkpoints = Checkpoints(stage, network, checking_seconds)
    size = stage.batch_size * hardware.batch_factor(device)
    peak = stage.learning_rate * (INHERITED_RATE if course.is_inherited else 1)
    steps, checked, order = 0, 0, None
    losses: list[float] = []
    batches: Iterator[Batch] = iter(())
    is_finished = False
    if found := bookmarks.found:
        steps, size, checked = found.steps, min(size, found.batch_size), len(found.checkpoints["curve"])
        checkpoints.resume(found.checkpoints)
        network.load_state_dict(found.network)
        if found.optimiser is None:
            is_finished = True
        else:
            stepper.optimiser.load_state_dict(found.optimiser)
        # The same seed would serve the first batches again.
        rng = np.random.default_rng([int(rng.integers(2**31)), steps])

    def save(optimiser: dict[str, Any] | None) -> None:
        state = checkpoints.state() if optimiser else checkpoints.state() | {"best": None}
        bookmarks.save(Bookmark(phase.seconds_spent(), steps, size, network.state_dict(), state, optimiser))

    def check() -> None:
        with torch_threads(threads.quickest()):
            checkpoints.take(steps, round(phase.seconds_spent(), 1), losses)
        losses.clear()

    # Two steps' time is kept in hand, as a busy machine's steps vary that much.
    while steps < course.most_steps and not is_finished:
        if (left := phase.seconds_left() - checking_seconds) <= 2 * threads.expected_seconds():
            break
        spent = phase.seconds_spent()
        fraction = max((steps + 0.5) / course.most_steps, spent / (spent + left))
        phase.report(fraction)
        if losses and int(fraction * CHECKPOINTS) > checked:
            checked = int(fraction * CHECKPOINTS)
            check()
            continue
        if steps and bookmarks.is_due():
            save(stepper.optimiser.state_dict())
        core_first = course.has_core and not course.is_inherited and fraction < CORE_FIRST_SHARE
        if order != (wanted := Order(size, core_first, course.plain)):
            order, batches = wanted, feed(stage, wanted, hardware.loader_count(device), rng)
        stepper.set_pace(peak, fraction, steps)
        try:
            with threads.timed(left):
                losses.append(stepper.step(next(batches)))
            steps += 1
        except torch.OutOfMemoryError as error:
            if size <= SMALLEST_BATCH:
                raise LearningError("The GPU ran out of memory: close the other programs that use it.") from error
            size = max(SMALLEST_BATCH, size // 2)
    if losses:
        check()
    checkpoints.restore_best()
    network.eval()
    if steps and not is_finished:
        save(None)
    run = {"steps": steps, "batch_size": size, "curve": checkpoints.curve, "kept_step": checkpoints.kept_step}
    return run | {"resumed_at_step": found.steps if found else 0}


class _Stepper:
    def __init__(self, stage: Stage, network: Network) -> None:
        self._stage, self._network = stage, network
        self._device = hardware.device_of(network)
        self._precision = hardware.training_precision(self._device)
        self._scaler = torch.amp.GradScaler(self._device.type, enabled=self._precision == torch.float16)
        self._norms = [layer for layer in network.modules() if isinstance(layer, nn.BatchNorm2d)]
        self._learning = [parameter for parameter in network.parameters() if parameter.requires_grad]
        pretrained = set(network.pretrained_parameters())
        groups: dict[tuple[float, float], list[nn.Parameter]] = {}
        for parameter in self._learning:
            rate = BACKBONE_RATE if parameter in pretrained else 1.0
            groups.setdefault((rate, WEIGHT_DECAY if parameter.ndim > 1 else 0.0), []).append(parameter)
        self.optimiser = torch.optim.AdamW(
            [{"params": members, "rate": rate, "weight_decay": decay} for (rate, decay), members in groups.items()],
            betas=(0.9, 0.99),
            fused=True,
        )

    def set_pace(self, peak: float, fraction: float, steps: int) -> None:
        pace = max(0.0, min(fraction / WARM_UP, 1, (1 - fraction) / COOL_DOWN))
        for group in self.optimiser.param_groups:
            group["lr"] = peak * group["rate"] * pace
        # Batches are small and unlike each other, so their statistics are averaged over more of them as time goes on.
        for layer in self._norms:
            layer.momentum = max(0.02, 1 / math.sqrt(1 + 4 * steps))

    def step(self, batch: Batch) -> float:
        self.optimiser.zero_grad()
        images = hardware.image_batch(batch.pop("images"), self._device)
        targets = {name: torch.from_numpy(array).to(self._device) for name, array in batch.items()}
        with torch.autocast(self._device.type, self._precision, enabled=self._precision != torch.float32):
            loss = self._stage.loss(self._network, images, targets)
        self._scaler.scale(loss).backward()
        self._scaler.unscale_(self.optimiser)
        nn.utils.clip_grad_norm_(self._learning, LARGEST_GRADIENT, foreach=True)
        self._scaler.step(self.optimiser)
        self._scaler.update()
        return loss.item()
