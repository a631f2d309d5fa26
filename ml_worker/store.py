"""Keeps working-size arrays on disk, so that memory does not grow with the number of photos."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from ml_worker.errors import LearningError

# Left alone, the system writes gigabytes out at once, and the database's commits wait behind them.
_FLUSHER = ThreadPoolExecutor(1)


class ArrayStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0

    def put(self, array: np.ndarray) -> Path:
        """Returns a file for `np.load`. Keep no mapping of it: Windows cannot delete a file that is still mapped."""
        self._count += 1
        path = self._folder / f"{self._count}.npy"
        try:
            np.save(path, array, allow_pickle=False)
        except OSError as error:
            raise LearningError(
                f"The photos could not be written to {self._folder.parent}: free some disk space there."
            ) from error
        _FLUSHER.submit(_flush, path)
        return path

    def close(self) -> None:
        """Returns once no file is open."""
        _FLUSHER.submit(lambda: None).result()


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())
