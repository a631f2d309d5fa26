"""The contract between training and each kind of thing that it learns."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import torch

from ml_worker.data import Sample
from ml_worker.network import Network
from ml_worker.scale import WorkingScale

Batch = dict[str, np.ndarray]


@dataclass(frozen=True)
class Order:
    """The batches that the loop wants."""

    size: int
    # Whether core photos come first, or faces do.
    core_first: bool = False
    # Crops and flips only, which is the control against which augmentation is measured.
    plain: bool = False


class Stage[NetworkT: Network](ABC):
    """Collects labelled photos, and then supplies batches, a loss and a score for its network."""

    activity: ClassVar[str]  # shown beside the progress bar
    learning_rate: ClassVar[float]
    scale: WorkingScale
    batch_size: int

    @staticmethod
    @abstractmethod
    def has_labels(sample: Sample) -> bool: ...

    @abstractmethod
    def add(self, sample: Sample, image: np.ndarray) -> None:
        """Takes in a training photo that `has_labels`, at the working size."""

    @abstractmethod
    def hold_out(self, sample: Sample, image: np.ndarray) -> None:
        """Likewise, a validation photo."""

    @abstractmethod
    def photo_count(self) -> int: ...

    @abstractmethod
    def held_out_count(self) -> int: ...

    @abstractmethod
    def class_ids(self) -> tuple[int, ...]:
        """The classes in the photos added so far. With none, there is nothing to learn."""

    @abstractmethod
    def enough_steps(self) -> int:
        """The point at which the photos have taught what they can, however much time is left."""

    @abstractmethod
    def batches(self, order: Order, rng: np.random.Generator) -> Iterator[Batch]:
        """Without end: augmented bytes under "images", beside whatever `loss` needs."""

    @abstractmethod
    def loss(self, network: NetworkT, images: torch.Tensor, targets: dict[str, torch.Tensor]) -> torch.Tensor: ...

    @abstractmethod
    def validate(self, network: NetworkT) -> Iterator[float | None]:
        """The score so far, after each validation photo. They always come in one order."""
