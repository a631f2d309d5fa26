"""IoU, Dice and COCO's average precision, pooled over photos."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from ml_worker.data import ID_COUNT, UNKNOWN, Box

PIXELS_PER_CHUNK = 1 << 20
MATCH_IOU = 0.5
COCO_RECALLS = np.linspace(0, 1, 101)
COCO_MAX_BOXES = 100  # of one class in one photo


class DomainTally:
    """Counts pixels by true and predicted domain, wherever the truth is known."""

    def __init__(self) -> None:
        self._confusion = np.zeros((ID_COUNT, ID_COUNT))

    def add(self, truth: np.ndarray, predicted: np.ndarray, weights: np.ndarray | None = None) -> float | None:
        """`weights` are bytes, with 255 for a whole pixel. Returns the share that is right, if anything counts."""
        if truth.shape != predicted.shape:
            raise ValueError(f"Labels of shape {predicted.shape} cannot be scored against {truth.shape}.")
        truth, predicted = truth.ravel(), predicted.ravel()
        counts = np.zeros(ID_COUNT**2)
        # bincount widens to 64 bits, which for a whole 100 MP photo would take 800 MB.
        for start in range(0, truth.size, PIXELS_PER_CHUNK):
            chunk = slice(start, start + PIXELS_PER_CHUNK)
            pairs = truth[chunk].astype(np.intp) * ID_COUNT + predicted[chunk]
            counts += np.bincount(pairs, None if weights is None else weights.ravel()[chunk] / 255, ID_COUNT**2)
        confusion = counts.reshape(ID_COUNT, ID_COUNT)
        confusion[UNKNOWN] = 0
        self._confusion += confusion
        return float(confusion.trace() / confusion.sum()) if confusion.any() else None

    def scores(self) -> dict[int, dict[str, float]]:
        """IoU, Dice and true pixels of each domain that occurs in the truth."""
        true, predicted = self._confusion.sum(axis=1).tolist(), self._confusion.sum(axis=0).tolist()
        shared = self._confusion.diagonal().tolist()
        return {
            class_id: {
                "iou": shared[class_id] / (true[class_id] + predicted[class_id] - shared[class_id]),
                "dice": 2 * shared[class_id] / (true[class_id] + predicted[class_id]),
                "pixels": round(true[class_id]),
            }
            for class_id in range(ID_COUNT)
            if true[class_id]
        }


class ObjectTally:
    """Records, for each predicted box, its score and whether it found a true box."""

    def __init__(self) -> None:
        self._true_counts: Counter[int] = Counter()
        self._outcomes: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)

    def add(self, truth: Sequence[Box], predicted: Sequence[Box]) -> None:
        self._true_counts.update(box.class_id for box in truth)
        ranked = sorted(predicted, key=lambda box: -box.score)
        for class_id in {box.class_id for box in ranked}:
            candidates = [box for box in ranked if box.class_id == class_id][:COCO_MAX_BOXES]
            hits = _match(candidates, [box for box in truth if box.class_id == class_id])
            self._outcomes[class_id] += zip((box.score for box in candidates), hits, strict=True)

    def scores(self) -> dict[int, dict[str, float]]:
        """AP@0.5 and true boxes of each class that occurs in the truth."""
        return {
            class_id: {"ap50": _average_precision(self._outcomes[class_id], count), "boxes": count}
            for class_id, count in sorted(self._true_counts.items())
        }

    def best_threshold(self) -> float | None:
        """The score from which boxes have the highest F1, or None if no box found anything."""
        scores, found = _rank([outcome for outcomes in self._outcomes.values() for outcome in outcomes])
        if not found.any():
            return None
        f1 = 2 * found / (np.arange(1, len(found) + 1) + self._true_counts.total())
        return float(scores[f1.argmax()])


def mean_of(per_class: Mapping[int, Mapping[str, float]], metric: str) -> float | None:
    return fmean(scores[metric] for scores in per_class.values()) if per_class else None


def corners(boxes: Sequence[Box]) -> np.ndarray:
    """One row of x0, y0, x1, y1 for each box."""
    return np.array([(box.x0, box.y0, box.x1, box.y1) for box in boxes], np.float64).reshape(-1, 4)


def areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2:] - boxes[..., :2]).clip(min=0).prod(axis=-1)


def _match(ranked: Sequence[Box], truth: Sequence[Box]) -> list[bool]:
    """Lets each box in turn claim the free true box that it overlaps most."""
    if not truth:
        return [False] * len(ranked)
    # Reversed, because COCO gives a tie to the last true box and argmax gives it to the first.
    ours, theirs = corners(ranked)[:, None], corners(truth)[None, ::-1]
    low, high = np.maximum(ours, theirs)[..., :2], np.minimum(ours, theirs)[..., 2:]
    shared = areas(np.concatenate([low, high], axis=-1))
    overlaps = shared / np.maximum(areas(ours) + areas(theirs) - shared, np.finfo(float).tiny)
    hits = []
    for row in overlaps:
        best = row.argmax()
        hits.append(bool(row[best] >= MATCH_IOU))
        if hits[-1]:
            overlaps[:, best] = 0
    return hits


def _rank(outcomes: Sequence[tuple[float, bool]]) -> tuple[np.ndarray, np.ndarray]:
    """The scores in falling order, and how many true boxes had been found by each."""
    ranked = sorted(outcomes, key=lambda outcome: -outcome[0])
    return np.array([score for score, _ in ranked]), np.cumsum([hit for _, hit in ranked])


def _average_precision(outcomes: Sequence[tuple[float, bool]], true_count: int) -> float:
    _, found = _rank(outcomes)
    precision = np.append(found / np.arange(1, len(found) + 1), 0)  # the 0 stands for recalls never reached
    best_from_here = np.maximum.accumulate(precision[::-1])[::-1]
    return float(best_from_here[np.searchsorted(found / true_count, COCO_RECALLS)].mean())
