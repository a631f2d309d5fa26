from pathlib import Path

import numpy as np
import torch
from segmentation_models_pytorch.base import SegmentationHead
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch.nn import functional

from ml_worker import hardware
from ml_worker.domains.tiles import blend_tiles
from ml_worker.network import Blueprint, Network
from ml_worker.scale import WorkingScale

DECODER_CHANNELS = (64, 48, 32)
LARGEST_TILE = 160


def tile_side(scale: WorkingScale) -> int:
    """The size of the crops that the network learns from, and so of the tiles that it maps.

    Encoders that pool over their whole input, as MobileNet does, map worse when shown more than they learnt on.
    """
    return min(LARGEST_TILE, scale.long_side)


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
        # Out of channels-last, in which a softmax over a handful of classes is not vectorised.
        coarse = self.head(self.decoder(self.encoder(images))).float().contiguous()
        return functional.interpolate(coarse, scale_factor=4, mode="bilinear")[:, :, :height, :width]

    @torch.inference_mode()
    def segment(self, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each pixel's domain id, and its probability from 0 to 255."""
        [pixels] = hardware.image_batch(image[None], hardware.device_of(self))
        probabilities = blend_tiles(pixels, tile_side(self.blueprint.scale), lambda tiles: self(tiles).softmax(dim=1))
        probability, index = probabilities.max(dim=0)
        labels = np.array(self.blueprint.class_ids, np.uint8)[index.cpu().numpy()]
        return labels, probability.mul(255).round().byte().cpu().numpy()
