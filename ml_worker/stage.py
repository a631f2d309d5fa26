"""The contract between training and each kind of thing that it learns."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

import numpy as np
import torch

from ml_worker.data import Sample
from ml_worker.network import Blueprint, Network
from ml_worker.progress import Phase
from ml_worker.scale import WorkingScale

NetworkT = TypeVar("NetworkT", bound=Network)
Batch = dict[str, np.ndarray]


class Stage(ABC, Generic[NetworkT]):
    """Collects labelled photos, and then supplies batches and a loss for its network."""

    network_type: type[NetworkT]
    activity: ClassVar[str]  # shown beside the progress bar
    learning_rate: ClassVar[float]
    scale: WorkingScale

    @staticmethod
    @abstractmethod
    def has_labels(sample: Sample) -> bool: ...

    @abstractmethod
    def add(self, sample: Sample, image: np.ndarray) -> None:
        """Takes in a photo that `has_labels`, at the working size."""

    @abstractmethod
    def photo_count(self) -> int: ...

    @abstractmethod
    def class_ids(self) -> tuple[int, ...]:
        """The classes in the photos added so far. With none, there is nothing to learn."""

    @abstractmethod
    def enough_steps(self) -> int:
        """The point at which the photos have taught what they can, however much time is left."""

    @abstractmethod
    def batch(self, rng: np.random.Generator) -> Batch:
        """Augmented bytes under "images", beside whatever `loss` needs."""

    @abstractmethod
    def loss(self, network: NetworkT, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor: ...

    def build(self, encoder: str, encoder_weights: Path) -> NetworkT:
        return self.network_type(Blueprint(encoder, self.class_ids(), self.scale), encoder_weights)

    def calibrate(self, network: NetworkT, phase: Phase) -> None:
        """Sets whatever depends on the trained network's scores. Not every stage has such a thing."""
