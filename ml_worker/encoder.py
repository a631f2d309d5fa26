"""The pretrained feature extractor that every network is built on."""

import logging
from pathlib import Path

import torch
from segmentation_models_pytorch.base.modules import Conv2dReLU
from segmentation_models_pytorch.encoders import TimmUniversalEncoder
from torch import nn
from torch.nn import functional

from ml_worker.errors import LearningError

# timm warns on every load that a feature extractor has no use for the classifier's weights.
logging.getLogger("timm.models._builder").setLevel(logging.ERROR)

COARSEST_STRIDE = 32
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
        """Pads the right and bottom edges to a whole number of strides, so that all maps line up."""
        height, width = images.shape[2:]
        images = (images - self.mean) / self.deviation
        images = functional.pad(images, (0, -width % COARSEST_STRIDE, 0, -height % COARSEST_STRIDE), mode="replicate")
        *shallow, deepest = self.backbone(images)
        return [*shallow, self.narrow(deepest)]

    def start_tuning(self) -> None:
        """Fixes the layers up to stride 4: they see only edges and colours, yet cost a large part of a step."""
        self.eval()
        # Following the gradient finds those layers in any architecture, whatever it calls them.
        self(self.mean.expand(1, 3, 2 * COARSEST_STRIDE, 2 * COARSEST_STRIDE))[STRIDE_4].sum().backward()
        self.train()
        for layer in self.backbone.modules():
            if any(parameter.grad is not None for parameter in layer.parameters(recurse=False)):
                layer.requires_grad_(False).eval()
        self.zero_grad()
