"""What every trained network has in common."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from torch import nn

from ml_worker.encoder import Encoder
from ml_worker.scale import WorkingScale


@dataclass(frozen=True)
class Blueprint:
    """All that it takes to build a network again, bar its weights."""

    encoder: str
    class_ids: tuple[int, ...]
    scale: WorkingScale


class Network(nn.Module):
    stage: ClassVar[str]  # names its entry in model.json and its file of weights
    architecture: ClassVar[str]

    def __init__(self, blueprint: Blueprint, encoder_weights: Path | None = None) -> None:
        super().__init__()
        self.blueprint = blueprint
        self.encoder = Encoder(blueprint.encoder, encoder_weights)
