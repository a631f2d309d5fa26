from pathlib import Path

import numpy as np
import torch
from segmentation_models_pytorch.base import SegmentationHead
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch.nn import functional

from ml_worker import hardware
from ml_worker.network import Blueprint, Network

DECODER_CHANNELS = (64, 48, 32)


class UNet(Network):
    """A U-Net whose decoder stops at stride 4. The two finer levels would more than double its cost."""

    stage = "domains"
    architecture = "unet-stride-4"

    def __init__(self, blueprint: Blueprint, encoder_weights: Path | None = None) -> None:
        super().__init__(blueprint, encoder_weights)
        self.decoder = UnetDecoder(self.encoder.channels, DECODER_CHANNELS, n_blocks=len(DECODER_CHANNELS))
        self.head = SegmentationHead(DECODER_CHANNELS[-1], len(blueprint.class_ids), kernel_size=1)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        """Logits for every pixel, in float32."""
        height, width = images.shape[2:]
        coarse = self.head(self.decoder(self.encoder(images))).float()
        return functional.interpolate(coarse, scale_factor=4, mode="bilinear")[:, :, :height, :width]

    @torch.inference_mode()
    def segment(self, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's domain id, and its probability from 0 to 255."""
        logits = self(hardware.image_batch(image[None], hardware.device_of(self)))[0]
        probability, index = logits.softmax(dim=0).max(dim=0)
        labels = np.array(self.blueprint.class_ids, np.uint8)[index.cpu().numpy()]
        return labels, probability.mul(255).round().byte().cpu().numpy()
