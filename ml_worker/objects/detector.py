from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from ml_worker import hardware
from ml_worker.data import Box, Size
from ml_worker.metrics import areas
from ml_worker.network import Blueprint, Network
from ml_worker.objects.yolo import Conv, Detect, non_max_suppression
from ml_worker.scale import size_of

STRIDES = (8, 16, 32)
NECK_CHANNELS = 64
LOWEST_SCORE = 0.001
USUAL_THRESHOLD = 0.25
SAME_OBJECT_IOU = 0.5
MOST_BOXES = 300
MOST_CANDIDATES = 3000


class Detector(Network):
    """YOLO's head on a pretrained encoder, joined by a small top-down neck."""

    stage = "objects"
    architecture = "yolo-top-down"
    box_threshold: torch.Tensor

    def __init__(self, blueprint: Blueprint, encoder_weights: Path | None = None) -> None:
        super().__init__(blueprint, encoder_weights)
        self.laterals = nn.ModuleList(Conv(width, NECK_CHANNELS) for width in self.encoder.channels[-len(STRIDES) :])
        self.blends = nn.ModuleList(Conv(NECK_CHANNELS, NECK_CHANNELS, 3) for _ in STRIDES)
        self.head = Detect(nc=len(blueprint.class_ids), ch=(NECK_CHANNELS,) * len(STRIDES))
        self.head.stride = torch.tensor(STRIDES, dtype=torch.float32)
        self.head.bias_init()
        self.register_buffer("box_threshold", torch.tensor(USUAL_THRESHOLD))

    def forward(self, images: torch.Tensor) -> Any:
        """What ultralytics' loss takes while training, and what its box suppression takes otherwise."""
        features = self.encoder(images)[-len(STRIDES) :]
        levels: list[torch.Tensor] = []
        for feature, lateral, blend in reversed(list(zip(features, self.laterals, self.blends, strict=True))):
            level = lateral(feature)
            if levels:
                level = level + functional.interpolate(levels[0], scale_factor=2)
            levels.insert(0, blend(level))
        return self.head(levels)

    @torch.inference_mode()
    def detect(self, image: np.ndarray, photo_size: Size) -> tuple[Box, ...]:
        """The objects in a working-size image, best first, in pixels of the full photo."""
        output = self(hardware.image_batch(image[None], hardware.device_of(self)))
        [found] = non_max_suppression(
            output, LOWEST_SCORE, SAME_OBJECT_IOU, multi_label=True, max_det=MOST_BOXES, max_nms=MOST_CANDIDATES
        )
        rows = found.cpu().double().numpy()
        rows[:, :4] = (rows[:, :4] / np.tile(size_of(image), 2)).clip(0, 1) * np.tile(photo_size, 2)
        return tuple(
            Box(self.blueprint.class_ids[int(index)], x0, y0, x1, y1, score)
            for x0, y0, x1, y1, score, index in rows[areas(rows[:, :4]) > 0].tolist()
        )
