from collections.abc import Sequence
from typing import Any

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import f1_score, jaccard_score

from ml_worker import metrics
from ml_worker.data import Box
from ml_worker.metrics import DomainTally, ObjectTally


@pytest.mark.parametrize("seed", range(5))
def test_iou_and_dice_agree_with_scikit_learn(seed: int, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(metrics, "PIXELS_PER_CHUNK", 500)
    rng = np.random.default_rng(seed)
    tally, truths, guesses = DomainTally(), [], []
    for shape in rng.integers(10, 60, (4, 2)):
        truth = rng.choice([0, 1, 2, 9, 255], shape).astype(np.uint8)
        guess = np.where((rng.random(shape) < 0.6) & (truth != 9), truth, rng.choice([0, 1, 2, 77], shape))
        tally.add(truth, guess.astype(np.uint8))
        truths += truth[truth > 0].tolist()
        guesses += guess[truth > 0].tolist()

    scores = tally.scores()
    assert list(scores) == [1, 2, 9, 255]
    for name, reference in (("iou", jaccard_score), ("dice", f1_score)):
        expected = reference(truths, guesses, labels=list(scores), average=None)
        assert [score[name] for score in scores.values()] == pytest.approx(expected)
    assert [score["pixels"] for score in scores.values()] == [truths.count(class_id) for class_id in scores]


def test_labels_of_another_shape_are_refused() -> None:
    with pytest.raises(ValueError, match="shape"):
        DomainTally().add(np.ones((2, 3), np.uint8), np.ones((3, 2), np.uint8))


def random_boxes(rng: np.random.Generator, count: int, class_ids: Sequence[int]) -> list[Box]:
    """On a coarse grid and with few distinct scores, so that ties and overlaps of exactly one half occur."""
    rows = np.hstack([rng.integers(0, 6, (count, 2)), rng.integers(2, 6, (count, 2))]).tolist()
    return [Box(int(rng.choice(class_ids)), x, y, x + w, y + h, round(rng.random(), 1)) for x, y, w, h in rows]


def as_coco(photos: Sequence[Sequence[Box]]) -> COCO:
    annotations: list[dict[str, Any]] = []
    for image_id, boxes in enumerate(photos):
        for box in boxes:
            width, height = box.x1 - box.x0, box.y1 - box.y0
            shape = {"bbox": [box.x0, box.y0, width, height], "area": width * height, "iscrowd": 0}
            ids = {"id": len(annotations) + 1, "image_id": image_id, "category_id": box.class_id}
            annotations.append({**ids, **shape, "score": box.score})
    coco = COCO()
    coco.dataset = {
        "images": [{"id": image_id} for image_id in range(len(photos))],
        "categories": [{"id": class_id} for class_id in (1, 2, 3, 4)],
        "annotations": annotations,
    }
    coco.createIndex()
    return coco


@pytest.mark.parametrize("seed", range(10))
def test_average_precision_agrees_with_pycocotools(seed: int) -> None:
    rng = np.random.default_rng(seed)
    truths = [random_boxes(rng, count, (1, 2, 3)) for count in (0, 5, 12, 30, 8)]
    guesses = [random_boxes(rng, count, (1, 2, 4)) for count in (6, 0, 25, 400, 15)]
    tally = ObjectTally()
    for truth, guess in zip(truths, guesses, strict=True):
        tally.add(truth, guess)

    reference = COCOeval(as_coco(truths), as_coco(guesses), "bbox")
    reference.evaluate()
    reference.accumulate()
    expected = reference.eval["precision"][0, :, :3, 0, -1].mean(axis=0)
    assert expected[:2].all()
    assert {class_id: score["ap50"] for class_id, score in tally.scores().items()} == pytest.approx(
        dict(zip((1, 2, 3), expected, strict=True))
    )


def test_the_best_threshold_keeps_the_finds_and_drops_the_false_boxes() -> None:
    tally = ObjectTally()
    tally.add(
        [Box(1, 0, 0, 9, 9), Box(2, 20, 20, 29, 29)],
        [Box(1, 0, 0, 9, 9, 0.8), Box(2, 20, 20, 29, 29, 0.3), Box(1, 50, 50, 59, 59, 0.2)],
    )
    assert tally.best_threshold() == 0.3
    assert ObjectTally().best_threshold() is None
