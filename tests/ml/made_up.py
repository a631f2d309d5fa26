"""Small photos with known labels: two rocks either side of a contact, and objects in front of them."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import timm
import torch
from safetensors.torch import save_file

from ml_worker.data import Box, PixelSource, Policy, Rules, Sample, Size
from ml_worker.training import Lesson, Settings, train

ENCODER = "test_resnet.r160_in1k"  # timm's smallest; its weights here are random, so no test needs the hub
SHALE, SANDSTONE = 7, 200
LAMP, PAINT = 3, 41
NO_RULES = Rules()
COLOURS = {SHALE: (60, 70, 100), SANDSTONE: (170, 130, 80), LAMP: (255, 255, 230), PAINT: (20, 220, 40)}


def write_weights(folder: Path) -> Path:
    torch.manual_seed(0)
    save_file(timm.create_model(ENCODER).state_dict(), folder / f"{ENCODER}.safetensors")
    return folder


def source(pixels: np.ndarray) -> PixelSource:
    return lambda size: cv2.resize(pixels, size, interpolation=cv2.INTER_NEAREST_EXACT)


def photo(seed: int, size: Size = (320, 240)) -> Sample:
    rng = np.random.default_rng(seed)
    width, height = size
    y, x = np.mgrid[:height, :width] / np.array([height, width])[:, None, None] - rng.uniform(0.4, 0.6)
    angle = rng.uniform(0, 2 * np.pi)
    mask = np.where(x * np.cos(angle) + y * np.sin(angle) > 0, SHALE, SANDSTONE).astype(np.uint8)
    image = np.where(mask[..., None] == SHALE, COLOURS[SHALE], COLOURS[SANDSTONE])
    boxes = []
    for class_id, half in zip((LAMP, PAINT), rng.permutation(2), strict=True):
        x0, y0 = int(width * (half / 2 + rng.uniform(0, 0.2))), int(height * rng.uniform(0, 0.7))
        x1, y1 = x0 + int(width * rng.uniform(0.2, 0.28)), y0 + int(height * rng.uniform(0.2, 0.28))
        image[y0:y1, x0:x1] = COLOURS[class_id]
        mask[y0:y1, x0:x1] = 0
        boxes.append(Box(class_id, x0, y0, x1, y1))
    noisy = (image + rng.normal(0, 8, image.shape)).clip(0, 255).astype(np.uint8)
    return Sample(f"photo {seed}", size, source(noisy), source(mask), tuple(boxes))


def train_briefly(
    samples: Sequence[Sample],
    weights: Path,
    folder: Path,
    steps: int = 2,
    policies: Mapping[int, Policy] | None = None,
    validation: Sequence[Sample] = (),
    **settings: Any,
) -> dict[str, Any]:
    lesson = Lesson(samples, validation, Rules(policies or {}))
    return train(lesson, Settings(time.time() + 3600, ENCODER, weights, max_steps=steps, **settings), folder, quietly)


def quietly(fraction: float, text: str) -> None:
    pass
