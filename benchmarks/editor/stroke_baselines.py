"""What strokes give by features alone, as in ilastik, and by distance alone."""

import statistics
import time
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree
from skimage.feature import multiscale_basic_features
from sklearn.ensemble import RandomForestClassifier

from benchmarks.editor.stroke_cases import Case, pixels_of, working_size
from benchmarks.editor.stroke_user import Stroke, random_strokes

type Pixels = tuple[np.ndarray, np.ndarray]  # rows and columns


class Forest:
    def __init__(self, photo: Path) -> None:
        self._features = multiscale_basic_features(pixels_of(photo, working_size(photo)), sigma_max=8, channel_axis=-1)

    def classify(self, strokes: list[Stroke], pixels: Pixels) -> np.ndarray:
        taught, class_ids = _under(strokes)
        forest = RandomForestClassifier(100, n_jobs=-1, random_state=0).fit(self._features[taught], class_ids)
        return forest.predict(self._features[pixels])


def nearest_stroke(strokes: list[Stroke], pixels: Pixels) -> np.ndarray:
    taught, class_ids = _under(strokes)
    return class_ids[KDTree(np.column_stack(taught)).query(np.column_stack(pixels))[1]]


def forest_refit_seconds(photo: Path) -> float:
    """To learn from two strokes in each of three upright bands and classify every pixel, the features being ready."""
    width, height = working_size(photo)
    bands = Case(photo, np.broadcast_to(1 + 3 * np.arange(width) // width, (height, width)))
    forest, strokes = Forest(photo), random_strokes(bands, np.random.default_rng(0), each=2)
    rows, columns = np.nonzero(bands.labels)

    def refit() -> float:
        started = time.perf_counter()
        forest.classify(strokes, (rows, columns))
        return time.perf_counter() - started

    return statistics.median(refit() for _ in range(3))


def _under(strokes: list[Stroke]) -> tuple[Pixels, np.ndarray]:
    rows, columns = np.hstack([stroke.pixels for stroke in strokes])
    return (rows, columns), np.concatenate([np.full(len(stroke.pixels[0]), stroke.class_id) for stroke in strokes])
