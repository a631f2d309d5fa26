"""Saves a stage's progress as it learns, so that a run which was killed can go on, on any machine."""

import io
import time
from dataclasses import dataclass
from typing import Any, Protocol

import torch

from ml_worker.model_folder import Blueprint

SAVES_A_RUN = 20
FEWEST_SECONDS, MOST_SECONDS = 5, 300
# Seconds of learning for each second of saving, which matters on a slow disk or link.
PATIENCE = 30


class Shelf(Protocol):
    """Keeps one run's progress, by stage, somewhere that outlives the process."""

    def load(self, stage: str) -> bytes | None: ...

    def save(self, stage: str, content: bytes) -> None: ...


@dataclass(frozen=True)
class Bookmark:
    seconds: float
    steps: int
    batch_size: int
    network: dict[str, torch.Tensor]
    checkpoints: dict[str, Any]
    # None once the stage has finished.
    optimiser: dict[str, Any] | None


class Bookmarks:
    """The progress of one stage: `found` is where an earlier attempt got to. With no shelf, nothing is saved."""

    def __init__(self, shelf: Shelf | None, stage: str, blueprint: Blueprint, run_seconds: float) -> None:
        self._shelf, self._stage = shelf, stage
        # The labels may have gained a class since, or the worker that takes over may have another encoder.
        self._design = [blueprint.architecture, blueprint.encoder, list(blueprint.class_ids)]
        self._interval = min(max(run_seconds / SAVES_A_RUN, FEWEST_SECONDS), MOST_SECONDS)
        self._due_at = time.monotonic() + self._interval
        self.found = self._find()

    def _find(self) -> Bookmark | None:
        if self._shelf is None or not (content := self._shelf.load(self._stage)):
            return None
        saved = torch.load(io.BytesIO(content), map_location="cpu", weights_only=True)
        return Bookmark(**saved["bookmark"]) if saved["design"] == self._design else None

    def is_due(self) -> bool:
        return time.monotonic() >= self._due_at

    def save(self, bookmark: Bookmark) -> None:
        started = time.monotonic()
        if self._shelf is not None:
            content = io.BytesIO()
            torch.save({"design": self._design, "bookmark": vars(bookmark)}, content)
            self._shelf.save(self._stage, content.getvalue())
        now = time.monotonic()
        self._due_at = now + max(self._interval, PATIENCE * (now - started))
