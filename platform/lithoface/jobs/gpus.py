"""This machine's NVIDIA GPUs, from the driver. Asking torch would take seconds, and memory on the GPU."""

import contextlib
from typing import Any

import pynvml


def gpus() -> list[dict[str, Any]]:
    with contextlib.suppress(pynvml.NVMLError):
        pynvml.nvmlInit()
        try:
            return [_describe(pynvml.nvmlDeviceGetHandleByIndex(i)) for i in range(pynvml.nvmlDeviceGetCount())]
        finally:
            pynvml.nvmlShutdown()
    return []


def _describe(device: Any) -> dict[str, Any]:
    memory = pynvml.nvmlDeviceGetMemoryInfo(device)
    return {"name": pynvml.nvmlDeviceGetName(device), "memory_bytes": memory.total, "used_memory_bytes": memory.used}
