from collections.abc import Iterator
from pathlib import Path

import torch
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch import nn
from torch.nn import functional

from ml_worker.domains.local_gates import localise_gates
from ml_worker.encoder import Encoder
from ml_worker.model_folder import DOMAINS, Blueprint
from ml_worker.network import Network
from ml_worker.scale import COARSEST_STRIDE, WorkingScale

ARCHITECTURE = "unet-stride-4"
STRIDE = 4
DECODER_CHANNELS = (64, 48, 32)
LARGEST_CROP = 160
STRIDE_16 = 4  # its place among the feature maps


def crop_side(scale: WorkingScale) -> int:
    return min(LARGEST_CROP, COARSEST_STRIDE * max(2, scale.long_side // COARSEST_STRIDE))


class UNet(Network):
    """A U-Net whose decoder stops at stride 4, as the two finer levels would more than double its cost.

    For each domain it gives a logit, and a gain that says how that changes where a pixel is lighter than those around
    it. A contact so lands on the edge in the photo, to the pixel.
    """

    stage = DOMAINS
    outputs = ("logits", "gains", "features")

    def __init__(self, blueprint: Blueprint, encoder_weights: Path | None = None) -> None:
        super().__init__(blueprint)
        self.encoder = Encoder(blueprint.encoder, encoder_weights)
        localise_gates(self.encoder, crop_side(blueprint.scale))
        self.decoder = UnetDecoder(self.encoder.channels, DECODER_CHANNELS, n_blocks=len(DECODER_CHANNELS))
        self.logits = nn.Conv2d(DECODER_CHANNELS[-1], len(blueprint.class_ids), 1)
        self.gains = nn.Conv2d(DECODER_CHANNELS[-1], len(blueprint.class_ids), 1)
        for parameter in self.gains.parameters():
            nn.init.zeros_(parameter)

    def forward(self, images: torch.Tensor, detail: torch.Tensor) -> torch.Tensor:
        """Logits for every pixel, in float32."""
        logits, gains, _ = self.draft(images)
        return _enlarged(logits) + _enlarged(gains) * detail[:, None]

    def draft(self, images: torch.Tensor) -> tuple[torch.Tensor, ...]:
        features = self.encoder(images)
        decoded = self.decoder(features)
        return self.logits(decoded), self.gains(decoded), functional.avg_pool2d(features[STRIDE_16], 2)

    def pretrained_parameters(self) -> Iterator[nn.Parameter]:
        return self.encoder.backbone.parameters()

    def class_layers(self) -> list[nn.Module]:
        return [self.logits, self.gains]

    def start_tuning(self) -> None:
        self.train()
        self.encoder.start_tuning()


def _enlarged(coarse: torch.Tensor) -> torch.Tensor:
    # Out of channels-last, in which a softmax over a handful of classes is not vectorised.
    return functional.interpolate(coarse.float().contiguous(), scale_factor=STRIDE, mode="bilinear")
