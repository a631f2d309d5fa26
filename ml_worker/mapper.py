"""Drafts photos with a trained model."""

from pathlib import Path

import torch

from ml_worker import hardware, model_folder
from ml_worker.data import PixelSource, Prediction, Size
from ml_worker.domains.unet import UNet
from ml_worker.errors import LearningError
from ml_worker.objects.detector import Detector
from ml_worker.scale import read_at_sizes
from ml_worker.threads import ThreadChooser, torch_threads


class Mapper:
    def __init__(self, unet: UNet | None, detector: Detector | None) -> None:
        self._unet = unet
        self._detector = detector
        self._networks = [network for network in (unet, detector) if network]
        self._threads = ThreadChooser(torch.get_num_threads())
        self.domain_ids: tuple[int, ...] = unet.blueprint.class_ids if unet else ()
        self.object_ids: tuple[int, ...] = detector.blueprint.class_ids if detector else ()
        for network in self._networks:
            hardware.place(network, hardware.best_device())

    @classmethod
    def load(cls, folder: Path) -> "Mapper":
        with torch_threads(1):
            unet, detector = model_folder.read(folder, UNet), model_folder.read(folder, Detector)
        if not unet and not detector:
            raise LearningError(f"The model in {folder} knows neither domains nor objects: train a new one.")
        return cls(unet, detector)

    def predict(self, size: Size, image: PixelSource) -> Prediction:
        """Asks for the photo once, at working size, so that memory does not depend on the size of the original."""
        sizes = [network.blueprint.scale.size_for(size) for network in self._networks]
        seen_by = dict(zip(self._networks, read_at_sizes(image, sizes), strict=True))
        with self._threads.timed():
            labels, confidence = self._unet.segment(seen_by[self._unet]) if self._unet else (None, None)
            boxes = self._detector.detect(seen_by[self._detector], size) if self._detector else ()
        threshold = float(self._detector.box_threshold) if self._detector else 1.0
        return Prediction(size, labels, confidence, boxes, threshold)
