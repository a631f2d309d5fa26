"""The pretrained feature extractor that every network is built on."""

import logging
from pathlib import Path

import torch
from segmentation_models_pytorch.base.modules import Conv2dReLU
from segmentation_models_pytorch.encoders import TimmUniversalEncoder
from torch import nn

from ml_worker.errors import LearningError
from ml_worker.scale import COARSEST_STRIDE

# timm warns on every load that a feature extractor has no use for the classifier's weights.
logging.getLogger("timm.models._builder").setLevel(logging.ERROR)

DEEPEST_CHANNELS = 96
STRIDE_4 = 2  # its place among the feature maps


class Encoder(nn.Module):
    """Turns RGB of 0 to 1 into feature maps at strides 1, 2, 4, 8, 16 and 32."""

    mean: torch.Tensor
    deviation: torch.Tensor

    def __init__(self, name: str, weights: Path | None) -> None:
        """`weights` is None only where a trained model's own are about to be loaded."""
        super().__init__()
        source = {"pretrained_cfg_overlay": {"file": str(weights)}} if weights else {}
        try:
            self.backbone = TimmUniversalEncoder(name, pretrained=weights is not None, **source)
        except (ValueError, RuntimeError) as error:
            raise LearningError(
                f"The encoder '{name}' gives no feature pyramid: use a convolutional one, like resnet18.a1_in1k."
            ) from error
        config = self.backbone.model.pretrained_cfg
        self.register_buffer("mean", torch.tensor(config["mean"]).view(1, 3, 1, 1))
        self.register_buffer("deviation", torch.tensor(config["std"]).view(1, 3, 1, 1))
        # The deepest map has up to 2,048 channels, which would make the layer after it the dearest of all.
        *shallow, deepest = self.backbone.out_channels
        self.narrow = Conv2dReLU(deepest, DEEPEST_CHANNELS, kernel_size=1)
        self.channels: list[int] = [*shallow, DEEPEST_CHANNELS]

    def forward(self, images: torch.Tensor) -> list[torch.Tensor]:
        """Height and width are multiples of the coarsest stride."""
        *shallow, deepest = self.backbone((images - self.mean) / self.deviation)
        return [*shallow, self.narrow(deepest)]

    def start_tuning(self) -> None:
        """Fixes the layers up to stride 4, and the depthwise filters: tuning them gains little and costs much."""
        self.eval()
        # Following the gradient finds those layers in any architecture, whatever it calls them.
        self(self.mean.expand(1, 3, 2 * COARSEST_STRIDE, 2 * COARSEST_STRIDE))[STRIDE_4].sum().backward()
        self.train()
        for layer in self.backbone.modules():
            if any(parameter.grad is not None for parameter in layer.parameters(recurse=False)):
                layer.requires_grad_(False).eval()
            elif isinstance(layer, nn.Conv2d) and layer.groups == layer.in_channels:
                layer.requires_grad_(False)
        self.zero_grad()
