"""Keeps working-size arrays on disk, so that memory does not grow with the number of photos."""

from itertools import count
from pathlib import Path

import numpy as np

from ml_worker.errors import LearningError


class ArrayStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._numbers = count()

    def put(self, array: np.ndarray) -> Path:
        """Returns a file for `np.load`. Read it whole: Windows cannot delete a file that is still mapped."""
        path = self._folder / f"{next(self._numbers)}.npy"
        try:
            np.save(path, array, allow_pickle=False)
        except OSError as error:
            raise LearningError(
                f"The photos could not be written to {self._folder.parent}: free some disk space there."
            ) from error
        return path
