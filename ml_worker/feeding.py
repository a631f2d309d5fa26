"""Brings batches to the loop, from loader processes where the device would otherwise wait for them."""

import ctypes
import multiprocessing
import pickle
from collections.abc import Iterator

import cv2
import numpy as np
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from ml_worker.stage import Batch, Order, Stage


class _Batches(IterableDataset[Batch]):
    def __init__(self, stage: Stage, order: Order, seed: int) -> None:
        self._order, self._seed = order, seed
        # In shared memory. A stage overfills the pipe that starts a loader, so they would start one after another.
        pickled = pickle.dumps(stage)
        self._stage = multiprocessing.RawArray(ctypes.c_char, len(pickled))
        self._stage.raw = pickled

    def __iter__(self) -> Iterator[Batch]:
        if loader := get_worker_info():
            cv2.setNumThreads(1)
        stage: Stage = pickle.loads(self._stage.raw)
        return stage.batches(self._order, np.random.default_rng([self._seed, loader.id if loader else 0]))


def feed(stage: Stage, order: Order, loaders: int, rng: np.random.Generator) -> Iterator[Batch]:
    """The loaders stop when the iterator is dropped."""
    batches = _Batches(stage, order, int(rng.integers(2**31)))
    # Arrays travel through pipes, while tensors would need more shared memory than a container has. Forking would
    # break CUDA, and Windows cannot do it.
    context = "spawn" if loaders else None
    return iter(DataLoader(batches, None, num_workers=loaders, collate_fn=dict, multiprocessing_context=context))
