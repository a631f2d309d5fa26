"""The baseline: what the libraries' quick starts give. Eager float32 on all cores, AdamW, crops and flips."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import segmentation_models_pytorch as smp
import torch
from PIL import Image

from ml_worker.data import Size
from ml_worker.metrics import DomainTally, mean_of

CROP, BATCH = 224, 8
MEAN, DEVIATION = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], np.float32)

# A photo and its indexed mask, in which 0 is unlabelled.
Pairs = Sequence[tuple[Path, Path]]


class StockUnet:
    def __init__(self, classes: int, reduction: int = 1) -> None:
        """It learns from photos that are `reduction` times smaller."""
        torch.manual_seed(0)
        self.network = smp.Unet("tu-resnet34", encoder_weights=True, classes=classes)
        self._reduction = reduction

    def train(self, pairs: Pairs, seconds: float) -> None:
        """The time is for its steps alone, with all the photos in memory."""
        step = self._reduction
        arrays = [(np.asarray(image.reduce(step)), mask[::step, ::step]) for image, mask in map(_read, pairs)]
        rng, optimiser = np.random.default_rng(0), torch.optim.AdamW(self.network.parameters())
        deadline = time.monotonic() + seconds
        self.network.train()
        while time.monotonic() < deadline:
            images, masks = zip(*(_crop(rng, *arrays[i]) for i in rng.integers(len(arrays), size=BATCH)), strict=True)
            targets = torch.from_numpy(np.stack(masks)).long() - 1
            logits = self.network(_batch(np.stack(images)))
            torch.nn.functional.cross_entropy(logits, targets, ignore_index=-1).backward()
            optimiser.step()
            optimiser.zero_grad()

    @torch.inference_mode()
    def predict(self, image: Image.Image, working_size: Size) -> tuple[np.ndarray, np.ndarray]:
        """Class ids and their probabilities, at the working size."""
        logits = self.network.eval()(_batch(np.asarray(image.resize(working_size))[None]))
        probability, index = logits[0].softmax(0).max(0)
        return index.byte().numpy() + 1, probability.numpy()

    def miou(self, pairs: Pairs, working_size: Size | None = None) -> float:
        tally = DomainTally()
        for image, mask in map(_read, pairs):
            width, height = (32 * round(side / self._reduction / 32) for side in image.size)
            labels = Image.fromarray(self.predict(image, working_size or (width, height))[0])
            tally.add(mask, np.asarray(labels.resize(image.size, Image.Resampling.NEAREST)))
        return mean_of(tally.scores(), "iou") or 0


def _read(pair: tuple[Path, Path]) -> tuple[Image.Image, np.ndarray]:
    return Image.open(pair[0]).convert("RGB"), np.asarray(Image.open(pair[1]))


def _crop(rng: np.random.Generator, image: np.ndarray, mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    y, x = (rng.integers(side - CROP + 1) for side in mask.shape)
    flips = tuple(axis for axis in (0, 1) if rng.random() < 0.5)
    return np.flip(image[y : y + CROP, x : x + CROP], flips), np.flip(mask[y : y + CROP, x : x + CROP], flips)


def _batch(images: np.ndarray) -> torch.Tensor:
    return torch.from_numpy((images.astype(np.float32) / 255 - MEAN) / DEVIATION).permute(0, 3, 1, 2).contiguous()
