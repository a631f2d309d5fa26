"""Lets an encoder that pools over its whole input, as MobileNet does, map a whole photo as it mapped the crops."""

import torch
from timm.models._efficientnet_blocks import SqueezeExcite
from torch import nn
from torch.nn import functional

from ml_worker.encoder import Encoder
from ml_worker.scale import COARSEST_STRIDE


class _LocalGate(nn.Module):
    """Squeeze and excitation that, outside training, pools over a crop's worth round each place."""

    def __init__(self, gate: SqueezeExcite, cell: int, window: int) -> None:
        super().__init__()
        self.whole, self._cell, self._window = gate, cell, window

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        if torch.is_grad_enabled():
            return self.whole(features)
        # Averaging commutes with the reducing layer, and costs less after it.
        cells = self.whole.conv_reduce(functional.avg_pool2d(features, self._cell) if self._cell > 1 else features)
        around = functional.avg_pool2d(cells, self._window, 1, self._window // 2, count_include_pad=False)
        gates = self.whole.conv_expand(self.whole.act1(around))
        # OpenVINO's own hard sigmoid would force a change of memory layout.
        is_hard = isinstance(self.whole.gate, nn.Hardsigmoid)
        gates = functional.relu6(gates + 3) / 6 if is_hard else self.whole.gate(gates)
        return features * (functional.interpolate(gates, scale_factor=self._cell) if self._cell > 1 else gates)


def localise_gates(encoder: Encoder, crop_side: int) -> None:
    gates = {layer: name for name, layer in encoder.named_modules() if isinstance(layer, SqueezeExcite)}
    # On an input of one cell, the side of the map that a gate is given is its cell's side.
    cells: dict[nn.Module, int] = {}
    hooks = [
        gate.register_forward_pre_hook(lambda gate, given: cells.update({gate: given[0].shape[2]})) for gate in gates
    ]
    with torch.no_grad():
        encoder.eval()(torch.zeros(1, 3, COARSEST_STRIDE, COARSEST_STRIDE))
    for hook, (gate, name) in zip(hooks, gates.items(), strict=True):
        hook.remove()
        encoder.set_submodule(name, _LocalGate(gate, cells[gate], crop_side // COARSEST_STRIDE | 1))
