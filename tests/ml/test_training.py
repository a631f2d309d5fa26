import json
import multiprocessing
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from ml_worker import hardware, progress, threads, training
from ml_worker.data import Box, Sample, Size
from ml_worker.domains.stage import DomainStage
from ml_worker.drafting.mapper import Mapper
from ml_worker.errors import LearningError
from ml_worker.evaluation import evaluate
from ml_worker.training import Lesson, Settings, train
from tests.ml.made_up import ENCODER, LAMP, NO_RULES, PAINT, SANDSTONE, SHALE, photo, quietly, source, train_briefly

SIZE = (128, 128)


def test_two_small_patches_on_one_photo_teach_the_domains(weights: Path, tmp_path: Path) -> None:
    sample = photo(0, SIZE)
    assert sample.mask
    mask = sample.mask(SIZE)
    mask[30:-30] = mask[:, 30:-30] = 0
    facts = train_briefly([replace(sample, mask=source(mask), boxes=None)], weights, tmp_path, steps=30)

    mapper = Mapper(tmp_path)
    scores = evaluate(mapper, [photo(1, SIZE)], NO_RULES)
    assert scores["miou"] > 0.8
    assert (list(mapper.manifest.stages), scores["map50"]) == (["domains"], 0)
    assert json.loads(json.dumps(facts))["stages"]["domains"]["steps"] == 30


def test_boxes_alone_train_only_the_detector(weights: Path, tmp_path: Path) -> None:
    past_the_edge, outside = Box(LAMP, -20, 10, 50, 200), Box(PAINT, 300, 300, 400, 400)
    labels = [(past_the_edge, outside), (), None]
    facts = train_briefly([replace(photo(0, SIZE), mask=None, boxes=boxes) for boxes in labels], weights, tmp_path)

    mapper = Mapper(tmp_path)
    assert {stage: each.class_ids for stage, each in mapper.manifest.stages.items()} == {"objects": (LAMP,)}
    assert facts["stages"]["objects"]["photos"] == 2  # a true negative teaches; an unlabelled photo does not
    assert mapper.predict(SIZE, photo(1).image, NO_RULES).labels is None
    assert evaluate(mapper, [photo(1)], NO_RULES)["miou"] == 0


def test_one_domain_is_drafted_everywhere(weights: Path, tmp_path: Path) -> None:
    sample = replace(photo(0), mask=source(np.array([[0, SHALE]], np.uint8)), boxes=None)
    train_briefly([sample], weights, tmp_path)
    assert (Mapper(tmp_path).predict(SIZE, sample.image, NO_RULES).full_labels() == SHALE).all()


def test_rock_behind_a_masked_object_teaches_nothing(weights: Path, tmp_path: Path) -> None:
    mask = source(np.array([[SHALE, SANDSTONE]], np.uint8))
    sample = replace(photo(0, SIZE), mask=mask, boxes=(Box(LAMP, 64, 0, 128, 128),))
    train_briefly([sample], weights, tmp_path, policies={LAMP: "mask"})
    assert Mapper(tmp_path).manifest.stages["domains"].class_ids == (SHALE,)


def test_photos_of_mixed_shapes_train_together(weights: Path, tmp_path: Path) -> None:
    sizes = [(160, 120), (120, 160), (600, 20), (12, 9)]
    facts = train_briefly([photo(0, size) for size in sizes], weights, tmp_path, steps=4)
    assert [stage["photos"] for stage in facts["stages"].values()] == [4, 4]


def test_the_seed_fixes_the_model(weights: Path, tmp_path: Path) -> None:
    def trained(seed: int) -> bytes:
        train_briefly([photo(0, SIZE)], weights, tmp_path, seed=seed)
        return b"".join(path.read_bytes() for path in sorted(tmp_path.glob("*.safetensors")))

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
        train(Lesson([photo(0)]), Settings(time.time() - 1, ENCODER, weights), tmp_path, quietly)
    assert not list(tmp_path.iterdir())


def test_slow_photos_and_slow_steps_both_give_way_to_the_deadline(
    weights: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    """On a made-up clock, where reading a photo takes 1 s and every look at the clock a third of one."""
    now = start = time.time()
    sample = photo(0, SIZE)
    reports: list[tuple[float, str]] = []

    def clock(seconds: float = 1 / 3) -> float:
        nonlocal now
        now += seconds
        return now

    def image(size: Size) -> np.ndarray:
        clock(1)
        return sample.image(size)

    for module in (training, progress, threads):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=clock))
    settings = Settings(start + 150, ENCODER, weights)
    facts = train(
        Lesson([replace(sample, image=image)] * 60), settings, tmp_path, lambda *report: reports.append(report)
    )

    assert start + 130 < now <= start + 150
    for stage in facts["stages"].values():
        assert 1 < stage["photos"] < 60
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
        train(Lesson([photo(0)]), Settings(time.time() + 3600, ENCODER, weights), tmp_path / "model", cancel)
    assert not list(tmp_path.iterdir())


def test_retraining_starts_from_what_each_class_has_learnt(model: Path, weights: Path, tmp_path: Path) -> None:
    new_rock = replace(photo(1, (160, 120)), mask=source(np.pad([[3]], 20).astype(np.uint8)))
    samples = [photo(0, (160, 120)), new_rock]
    scores = {}
    for start in (None, model):
        facts = train_briefly(samples, weights, tmp_path, steps=1, start_from=start)
        assert [stage["is_inherited"] for stage in facts["stages"].values()] == [bool(start)] * 2
        scores[start] = evaluate(Mapper(tmp_path), [photo(100), photo(101)], NO_RULES)
    assert Mapper(tmp_path).manifest.stages["domains"].class_ids == (3, SHALE, SANDSTONE)
    assert scores[model]["miou"] > 0.8
    assert scores[model]["map50"] > 0.7 > 0.4 > scores[None]["map50"]


def test_validation_photos_choose_the_checkpoint(weights: Path, tmp_path: Path, monkeypatch) -> None:
    scores, states = iter([0.2, 0.9, 0.5, 0.6, 0.7]), []

    def validate(stage, network):
        states.append(network.logits.weight.clone())
        yield next(scores)

    monkeypatch.setattr(DomainStage, "validate", validate)
    sample = replace(photo(0, SIZE), boxes=None)
    run = train_briefly([sample], weights, tmp_path, steps=10, validation=[sample])["stages"]["domains"]
    assert [(each["step"], each["score"]) for each in run["curve"]] == [
        (2, 0.2),
        (4, 0.9),
        (6, 0.5),
        (8, 0.6),
        (10, 0.7),
    ]
    assert run["kept_step"] == 4
    kept = load_file(tmp_path / "domains.safetensors")["logits.weight"]
    assert [torch.equal(kept, state) for state in states] == [False, True, False, False, False]


def test_a_device_that_runs_out_of_memory_gets_smaller_batches(weights: Path, tmp_path: Path, monkeypatch) -> None:
    loss, room = DomainStage.loss, 4

    def cramped(stage, network, images, targets):
        if len(images) > room:
            raise torch.OutOfMemoryError
        return loss(stage, network, images, targets)

    monkeypatch.setattr(DomainStage, "loss", cramped)
    samples = [replace(photo(0, SIZE), boxes=None)]
    run = train_briefly(samples, weights, tmp_path, steps=3)["stages"]["domains"]
    assert (run["steps"], run["batch_size"]) == (3, 4)
    room = 1
    with pytest.raises(LearningError, match="ran out of memory"):
        train_briefly(samples, weights, tmp_path)


def test_a_gpus_loader_processes_and_mixed_precision_work_on_a_cpu_too(weights, tmp_path, monkeypatch) -> None:
    monkeypatch.setattr(hardware, "loader_count", lambda device: 1)
    monkeypatch.setattr(hardware, "training_precision", lambda device: torch.bfloat16)
    facts = train_briefly([photo(0, SIZE)], weights, tmp_path, steps=3)
    assert facts["precision"] == "bfloat16"
    assert [np.isfinite(stage["curve"][-1]["loss"]) for stage in facts["stages"].values()] == [True, True]
    assert not multiprocessing.active_children()
