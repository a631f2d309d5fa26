"""Where networks run, and in what precision."""

import os

import numpy as np
import torch
from torch import nn

GPU_BATCH_FACTOR = 4
MOST_LOADERS = 8


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def training_precision(device: torch.device) -> torch.dtype:
    """Half precision on a GPU only. Even a CPU with native bfloat16 learns depthwise convolutions slower in it."""
    if device.type != "cuda":
        return torch.float32
    return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16


def batch_factor(device: torch.device) -> int:
    return GPU_BATCH_FACTOR if device.type == "cuda" else 1


def loader_count(device: torch.device) -> int:
    """A GPU would wait for one process to augment its batches. On a CPU, loaders would only take its cores."""
    return min(MOST_LOADERS, (os.cpu_count() or 1) - 1) if device.type == "cuda" else 0


def place(network: nn.Module, device: torch.device) -> None:
    """Moves a network to the device, channels last, which is the faster layout on CPUs and tensor cores alike."""
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]


def device_of(network: nn.Module) -> torch.device:
    return next(network.parameters()).device


def image_batch(images: np.ndarray, device: torch.device) -> torch.Tensor:
    """Turns N x H x W x 3 bytes into the N x 3 x H x W floats of 0 to 1 that the networks take, still channels last."""
    return torch.from_numpy(images).to(device).permute(0, 3, 1, 2).float().div_(255)
