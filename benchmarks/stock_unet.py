"""The baseline: what the libraries' quick starts give. Eager float32 on all cores, AdamW, crops and flips."""

import time
from pathlib import Path

import numpy as np
import segmentation_models_pytorch as smp
import torch
from PIL import Image

from ml_worker.metrics import DomainTally

CROP, BATCH = 224, 8
MEAN, DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)


class StockUnet:
    def __init__(self, classes: int) -> None:
        torch.manual_seed(0)
        self.network = smp.Unet("tu-resnet34", encoder_weights="imagenet", classes=classes)

    def train(self, folder: Path, seconds: float) -> None:
        """At half size, on `images/` and `masks/`, where 0 is unlabelled."""
        pairs = [(np.asarray(image.reduce(2)), mask[::2, ::2]) for image, mask in _pairs(folder)]
        rng, optimiser = np.random.default_rng(0), torch.optim.AdamW(self.network.parameters())
        deadline = time.monotonic() + seconds
        self.network.train()
        while time.monotonic() < deadline:
            images, masks = zip(*(_crop(rng, *pairs[i]) for i in rng.integers(len(pairs), size=BATCH)), strict=True)
            targets = torch.from_numpy(np.stack(masks)).long() - 1
            torch.nn.functional.cross_entropy(
                self.network(_batch(np.stack(images))), targets, ignore_index=-1
            ).backward()
            optimiser.step()
            optimiser.zero_grad()

    @torch.inference_mode()
    def predict(self, image: Image.Image, working_size: tuple[int, int]) -> np.ndarray:
        """Class ids at the working size."""
        logits = self.network.eval()(_batch(np.asarray(image.resize(working_size))[None]))
        return logits[0].argmax(0).byte().numpy() + 1

    def miou(self, folder: Path) -> float:
        tally = DomainTally()
        for image, mask in _pairs(folder):
            width, height = (32 * round(side / 64) for side in image.size)
            labels = Image.fromarray(self.predict(image, (width, height)))
            tally.add(mask, np.asarray(labels.resize(image.size, Image.Resampling.NEAREST)))
        return float(np.mean([scores["iou"] for scores in tally.scores().values()]))


def _pairs(folder: Path) -> list[tuple[Image.Image, np.ndarray]]:
    photos = sorted((folder / "images").iterdir())
    return [(Image.open(path).convert("RGB"), np.asarray(Image.open(folder / "masks" / path.name))) for path in photos]


def _crop(rng: np.random.Generator, image: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    y, x = (rng.integers(side - CROP + 1) for side in mask.shape)
    flips = tuple(axis for axis in (0, 1) if rng.random() < 0.5)
    return np.flip(image[y : y + CROP, x : x + CROP], flips), np.flip(mask[y : y + CROP, x : x + CROP], flips)


def _batch(images: np.ndarray) -> torch.Tensor:
    return torch.from_numpy((images.astype(np.float32) / 255 - MEAN) / DEVIATION).permute(0, 3, 1, 2).contiguous()
