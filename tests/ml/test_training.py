import json
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from ml_worker import progress, threads, training
from ml_worker.data import Box, Sample, Size
from ml_worker.errors import LearningError
from ml_worker.evaluation import evaluate
from ml_worker.mapper import Mapper
from ml_worker.training import Settings, train
from tests.ml.made_up import ENCODER, LAMP, PAINT, SANDSTONE, SHALE, photo, source, train_briefly

SIZE = (128, 128)


def test_two_small_patches_on_one_photo_teach_the_domains(weights: Path, tmp_path: Path) -> None:
    sample = photo(0, SIZE)
    assert sample.mask
    mask = sample.mask(SIZE)
    mask[30:-30] = mask[:, 30:-30] = 0
    facts = train_briefly([replace(sample, mask=source(mask), boxes=None)], weights, tmp_path, steps=30)

    mapper = Mapper.load(tmp_path)
    scores = evaluate(mapper, [photo(1, SIZE)])
    assert scores["miou"] > 0.8
    assert (mapper.object_ids, scores["map50"]) == ((), 0)
    assert json.loads(json.dumps(facts))["stages"]["domains"]["steps"] == 30


def test_boxes_alone_train_only_the_detector(weights: Path, tmp_path: Path) -> None:
    past_the_edge, outside = Box(LAMP, -20, 10, 50, 200), Box(PAINT, 300, 300, 400, 400)
    labels = [(past_the_edge, outside), (), None]
    facts = train_briefly([replace(photo(0, SIZE), mask=None, boxes=boxes) for boxes in labels], weights, tmp_path)

    mapper = Mapper.load(tmp_path)
    assert (mapper.domain_ids, mapper.object_ids) == ((), (LAMP,))
    assert facts["stages"]["objects"]["photos"] == 2  # a true negative teaches; an unlabelled photo does not
    assert mapper.predict(SIZE, photo(1).image).labels is None
    assert evaluate(mapper, [photo(1)])["miou"] == 0


def test_one_domain_is_drafted_everywhere(weights: Path, tmp_path: Path) -> None:
    sample = replace(photo(0), mask=source(np.array([[0, SHALE]], np.uint8)), boxes=None)
    train_briefly([sample], weights, tmp_path)
    assert (Mapper.load(tmp_path).predict(SIZE, sample.image).full_labels() == SHALE).all()


def test_rock_behind_a_masked_object_teaches_nothing(weights: Path, tmp_path: Path) -> None:
    mask = source(np.array([[SHALE, SANDSTONE]], np.uint8))
    sample = replace(photo(0, SIZE), mask=mask, boxes=(Box(LAMP, 64, 0, 128, 128),))
    train_briefly([sample], weights, tmp_path, policies={LAMP: "mask"})
    assert Mapper.load(tmp_path).domain_ids == (SHALE,)


def test_photos_of_mixed_shapes_train_together(weights: Path, tmp_path: Path) -> None:
    sizes = [(160, 120), (120, 160), (600, 20), (12, 9)]
    facts = train_briefly([photo(0, size) for size in sizes], weights, tmp_path, steps=4)
    assert [stage["photos"] for stage in facts["stages"].values()] == [4, 4]


def test_the_seed_fixes_the_model(weights: Path, tmp_path: Path) -> None:
    def trained(seed: int) -> bytes:
        settings = Settings(time.time() + 3600, ENCODER, weights, seed=seed, max_steps=2)
        train([photo(0, SIZE)], {}, settings, tmp_path, lambda fraction, text: None)
        return b"".join(path.read_bytes() for path in sorted(tmp_path.iterdir()))

    assert trained(1) == trained(1) != trained(2)


@pytest.mark.parametrize(
    "samples",
    [
        [],
        [replace(photo(0), mask=None, boxes=())],
        [replace(photo(0), mask=source(np.zeros((1, 1), np.uint8)), boxes=(Box(LAMP, 5, 5, 5, 9),))],
    ],
)
def test_training_without_labels_says_what_to_draw(samples: list[Sample], weights: Path, tmp_path: Path) -> None:
    with pytest.raises(LearningError, match="draw domains or object boxes"):
        train_briefly(samples, weights, tmp_path)


def test_a_deadline_in_the_past_gives_no_model(weights: Path, tmp_path: Path) -> None:
    with pytest.raises(LearningError, match="allow more minutes"):
        train([photo(0)], {}, Settings(time.time() - 1, ENCODER, weights), tmp_path, lambda fraction, text: None)
    assert not list(tmp_path.iterdir())


def test_slow_photos_and_slow_steps_both_give_way_to_the_deadline(
    weights: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    """On a made-up clock, where reading a photo takes 5 s and every look at the clock a third of one."""
    now = start = time.time()
    sample = photo(0, SIZE)
    reports: list[tuple[float, str]] = []

    def clock(seconds: float = 1 / 3) -> float:
        nonlocal now
        now += seconds
        return now

    def image(size: Size) -> np.ndarray:
        clock(5)
        return sample.image(size)

    for module in (training, progress, threads):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=clock))
    settings = Settings(start + 150, ENCODER, weights)
    facts = train([replace(sample, image=image)] * 20, {}, settings, tmp_path, lambda *report: reports.append(report))

    assert start + 130 < now <= start + 150
    for stage in facts["stages"].values():
        assert 1 < stage["photos"] < 20
        assert stage["steps"] > 5
    fractions, texts = zip(*reports, strict=True)
    assert list(fractions) == sorted(fractions)
    assert (fractions[0], fractions[-1]) == (0, 1)
    assert {"Reading photos", "Learning domains", "Learning objects"} <= set(texts)


def test_raising_from_the_report_stops_the_run_and_leaves_nothing(
    weights: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def cancel(fraction: float, text: str) -> None:
        if text == "Learning domains":
            assert list(tmp_path.rglob("*.npy"))
            raise InterruptedError

    with pytest.raises(InterruptedError):
        train([photo(0)], {}, Settings(time.time() + 3600, ENCODER, weights), tmp_path / "model", cancel)
    assert not list(tmp_path.iterdir())
