"""The one place that imports OpenVINO."""

import sys
from pathlib import Path

import numpy as np

from ml_worker.scale import padded

# Its converter, which is of no use here, reports to Intel when it is imported. OpenVINO does without it.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]

from openvino import Core, Model, Node  # noqa: E402
from openvino import opset13 as ops  # noqa: E402

__all__ = ["Graph", "Model", "Node", "ops"]

# Each core replaces the stack that signals are handled on. Freeing two out of order leaves none, and a signal crashes.
_CORE = Core()


class Graph:
    """A network from a file or from `ops`, compiled for this CPU. One that has bfloat16 computes in it."""

    def __init__(self, network: Path | Model) -> None:
        model = _CORE.read_model(network.read_bytes()) if isinstance(network, Path) else network
        # Pinned threads would wait for a core that training or the web server is using.
        hints = {"PERFORMANCE_HINT": "LATENCY", "ENABLE_CPU_PINNING": False}
        self._request = _CORE.compile_model(model, "CPU", hints).create_infer_request()

    def run(self, image: np.ndarray) -> list[np.ndarray]:
        return [output[0] for output in self._request.infer(padded(image)[None], share_inputs=True).to_tuple()]
