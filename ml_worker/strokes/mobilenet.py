"""MobileNetV3 as far as stride 16, put together in OpenVINO from timm's weights.

Exporting it from timm would load torch, which costs the drafts worker seconds and hundreds of megabytes.
"""

from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from ml_worker.drafting.runtime import Graph, Model, Node, ops
from ml_worker.weights import Weights

MOBILENET = Weights("mobilenetv3_large_100.ra_in1k", "timm/mobilenetv3_large_100.ra_in1k")
MEAN, DEVIATION = 255 * np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)
# After the first: how many blocks each stage has, the stride of its first block, and its activation.
STAGES = [(2, 2, ops.relu), (3, 2, ops.relu), (4, 2, ops.hswish), (2, 1, ops.hswish)]


def load_mobilenet(path: Path) -> Graph:
    """Its one output is rows x columns x channels."""
    try:
        return Graph(_Builder(load_file(path)).model())
    except (OSError, KeyError, RuntimeError, SafetensorError) as error:
        raise MOBILENET.damaged(path) from error


class _Builder:
    def __init__(self, tensors: dict[str, np.ndarray]) -> None:
        self._tensors = tensors

    def model(self) -> Model:
        image = ops.parameter([1, -1, -1, 3], np.uint8)
        x = ops.transpose(ops.divide(ops.subtract(ops.convert(image, np.float32), MEAN), DEVIATION), [0, 3, 1, 2])
        x = ops.hswish(self._layer(x, "conv_stem", "bn1", stride=2))
        inner = ops.relu(self._layer(x, "blocks.0.0.conv_dw", "blocks.0.0.bn1"))
        x = ops.add(x, self._layer(inner, "blocks.0.0.conv_pw", "blocks.0.0.bn2"))
        for stage, (count, stride, activate) in enumerate(STAGES, 1):
            for place in range(count):
                block = f"blocks.{stage}.{place}"
                inner = activate(self._layer(x, f"{block}.conv_pw", f"{block}.bn1"))
                inner = activate(self._layer(inner, f"{block}.conv_dw", f"{block}.bn2", 1 if place else stride))
                inner = self._layer(self._gated(inner, f"{block}.se"), f"{block}.conv_pwl", f"{block}.bn3")
                x = ops.add(x, inner) if place else inner
        return Model([ops.transpose(x, [0, 2, 3, 1])], [image])

    def _layer(self, x: Node, convolution: str, norm: str, stride: int = 1) -> Node:
        statistics = (self._tensors[f"{norm}.{part}"] for part in ("weight", "bias", "running_mean", "running_var"))
        return ops.batch_norm_inference(self._convolved(x, convolution, stride), *statistics, 1e-5)

    def _gated(self, x: Node, name: str) -> Node:
        """Squeeze and excitation, in the blocks that have it."""
        if f"{name}.conv_reduce.weight" not in self._tensors:
            return x
        gate = ops.reduce_mean(x, [2, 3], keep_dims=True)
        for part, activate in (("conv_reduce", ops.relu), ("conv_expand", ops.hsigmoid)):
            bias = self._tensors[f"{name}.{part}.bias"][:, None, None]
            gate = activate(ops.add(self._convolved(gate, f"{name}.{part}"), bias))
        return ops.multiply(x, gate)

    def _convolved(self, x: Node, name: str, stride: int = 1) -> Node:
        filters = self._tensors[f"{name}.weight"]
        padding = [filters.shape[-1] // 2] * 2
        layout = [stride, stride], padding, padding, [1, 1]
        if name.endswith("conv_dw"):
            return ops.group_convolution(x, filters[:, None], *layout)
        return ops.convolution(x, filters, *layout)
