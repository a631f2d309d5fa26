"""Scores a network on the validation photos as it learns, and keeps its best state."""

import time
from statistics import fmean
from typing import Any

import torch

from ml_worker.network import Network
from ml_worker.stage import Stage

# A score on a few photos is noisy, so an earlier state must beat a later one by this much.
MARGIN = 0.01


class Checkpoints[NetworkT: Network]:
    def __init__(self, stage: Stage[NetworkT], network: NetworkT, seconds_each: float) -> None:
        self.curve: list[dict[str, float | None]] = []
        self.kept_step = 0
        self._stage, self._network = stage, network
        self._seconds_each = seconds_each
        self._photos = stage.held_out_count()
        self._is_sized = False
        self._best: tuple[float, dict[str, torch.Tensor]] | None = None

    def take(self, step: int, seconds: float, losses: list[float]) -> None:
        score = self._score()
        self.curve.append({"step": step, "seconds": seconds, "loss": fmean(losses) if losses else None, "score": score})
        if score is None:
            self.kept_step = step
        elif self._best is None or score > self._best[0] - MARGIN:
            state = {name: tensor.clone() for name, tensor in self._network.state_dict().items()}
            self._best, self.kept_step = (max(score, self._best[0]) if self._best else score, state), step

    def state(self) -> dict[str, Any]:
        return {"curve": self.curve, "kept_step": self.kept_step, "best": self._best}

    def resume(self, state: dict[str, Any]) -> None:
        """The validation photos may be others now, so the best state is scored again."""
        self.curve, self.kept_step = state["curve"], state["kept_step"]
        if state["best"]:
            self._network.load_state_dict(best := state["best"][1])
            score = self._score()
            self._best = None if score is None else (score, best)

    def restore_best(self) -> None:
        if self._best:
            self._network.load_state_dict(self._best[1])

    def _score(self) -> float | None:
        """The first call takes as many photos as it has time for, and the later ones take the same."""
        modes = {layer: layer.training for layer in self._network.modules()}
        self._network.eval()
        deadline, score = time.time() + self._seconds_each, None
        for done, score in enumerate(self._stage.validate(self._network), start=1):
            if not self._is_sized and score is not None and done > 1 and time.time() > deadline:
                self._photos = done
            if done == self._photos:
                break
        self._is_sized = True
        for layer, mode in modes.items():
            layer.training = mode
        return score
