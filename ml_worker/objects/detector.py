"""The two kinds of YOLO: its head on a timm encoder, and one of ultralytics' own with its official weights."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import nn
from torch.nn import functional

from ml_worker.encoder import Encoder
from ml_worker.errors import LearningError
from ml_worker.model_folder import OBJECTS, Blueprint
from ml_worker.network import Network
from ml_worker.objects import yolo
from ml_worker.objects.yolo import Conv, Detect

ON_ENCODER, OFFICIAL = "yolo-top-down", "ultralytics"
OFFICIAL_NAMES = re.compile(r"yolo(v8|11|12)[nsmlx]")
STRIDES = (8, 16, 32)
NECK_CHANNELS = 64


class Detector(Network):
    """Its `forward` gives what ultralytics' loss takes while training."""

    stage = OBJECTS
    outputs = ("proposals",)

    @abstractmethod
    def yolo_head(self) -> Detect: ...

    def draft(self, images: torch.Tensor) -> tuple[torch.Tensor, ...]:
        # Or it would keep the grid of the last image, and export that as a constant.
        self.yolo_head().dynamic = True
        return (self(images)[0],)

    def class_layers(self) -> list[nn.Module]:
        return [list(level.children())[-1] for level in self.yolo_head().cv3]


class EncoderDetector(Detector):
    def __init__(self, blueprint: Blueprint, encoder_weights: Path | None = None) -> None:
        super().__init__(blueprint)
        self.encoder = Encoder(blueprint.encoder, encoder_weights)
        self.laterals = nn.ModuleList(Conv(width, NECK_CHANNELS) for width in self.encoder.channels[-len(STRIDES) :])
        self.blends = nn.ModuleList(Conv(NECK_CHANNELS, NECK_CHANNELS, 3) for _ in STRIDES)
        self.head = Detect(nc=len(blueprint.class_ids), ch=(NECK_CHANNELS,) * len(STRIDES))
        self.head.stride = torch.tensor(STRIDES, dtype=torch.float32)
        self.head.bias_init()

    def forward(self, images: torch.Tensor) -> Any:
        features = self.encoder(images)[-len(STRIDES) :]
        levels: list[torch.Tensor] = []
        for feature, lateral, blend in reversed(list(zip(features, self.laterals, self.blends, strict=True))):
            level = lateral(feature)
            if levels:
                level = level + functional.interpolate(levels[0], scale_factor=2)
            levels.insert(0, blend(level))
        return self.head(levels)

    def yolo_head(self) -> Detect:
        return self.head

    def pretrained_parameters(self) -> Iterator[nn.Parameter]:
        return self.encoder.backbone.parameters()

    def start_tuning(self) -> None:
        self.train()
        self.encoder.start_tuning()


class OfficialDetector(Detector):
    """Its blueprint's `encoder` is the model's name, such as yolo11n."""

    def __init__(self, blueprint: Blueprint, weights: dict[str, torch.Tensor]) -> None:
        super().__init__(blueprint)
        self.yolo = yolo.build(blueprint.encoder, len(blueprint.class_ids))
        own = self.yolo.state_dict()
        self.yolo.load_state_dict(
            {name: each for name, each in weights.items() if each.shape == own[name].shape}, False
        )

    def forward(self, images: torch.Tensor) -> Any:
        return self.yolo(images)

    def yolo_head(self) -> Detect:
        return self.yolo.model[-1]

    def pretrained_parameters(self) -> Iterator[nn.Parameter]:
        return self.yolo.model[:-1].parameters()


def read_official_weights(path: Path) -> dict[str, torch.Tensor]:
    """The file's name says which model it is. It is read as weights only, so it cannot run code."""
    if path.suffix != ".pt" or not OFFICIAL_NAMES.fullmatch(path.stem):
        raise LearningError(f"{path} is not named as YOLOv8, YOLO11 or YOLO12 weights are, such as yolo11n.pt.")
    if not path.is_file():
        raise LearningError(f"The YOLO weights are missing: put them at {path}.")
    try:
        weights = yolo.read_weights(path)
        yolo.build(path.stem).load_state_dict(weights)
    except Exception as error:  # unpickling fails in many ways, which share no base class
        raise LearningError(f"{path} is damaged or is not the official {path.stem}: download it again.") from error
    return weights
