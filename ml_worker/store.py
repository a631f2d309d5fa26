"""Keeps working-size arrays on disk, so that memory does not grow with the number of photos."""

from pathlib import Path

import numpy as np

from ml_worker.errors import LearningError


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
        return path
