import json
import shutil
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ml_worker.data import Box, Prediction, Size
from ml_worker.errors import LearningError
from ml_worker.evaluation import evaluate
from ml_worker.mapper import Mapper
from tests.ml.made_up import LAMP, PAINT, SANDSTONE, SHALE, photo, source


def test_a_trained_model_maps_new_photos_from_a_larger_camera(mapper: Mapper) -> None:
    done: list[int] = []
    scores = evaluate(mapper, (photo(seed, (640, 480)) for seed in range(100, 106)), done.append)
    assert (mapper.domain_ids, mapper.object_ids) == ((SHALE, SANDSTONE), (LAMP, PAINT))
    assert scores["dice"] > scores["miou"] > 0.9
    assert scores["map50"] > 0.8
    assert scores["objects"][LAMP]["boxes"] == 6
    assert done == [1, 2, 3, 4, 5, 6]


def test_the_threshold_picks_out_the_real_objects(mapper: Mapper) -> None:
    sample = photo(100)
    prediction = mapper.predict(sample.size, sample.image)
    shown = [box.class_id for box in prediction.boxes if box.score >= prediction.box_threshold]
    assert sorted(shown) == [LAMP, PAINT]
    assert len(prediction.boxes) > len(shown)


def test_confidence_is_lower_where_the_model_is_wrong(mapper: Mapper) -> None:
    sample = photo(101, (160, 120))
    prediction = mapper.predict(sample.size, sample.image)
    assert sample.mask and prediction.confidence is not None
    truth = sample.mask(sample.size)
    right = prediction.labels == truth
    assert prediction.confidence[right].mean() > 220 > prediction.confidence[~right & (truth > 0)].mean()


@pytest.mark.parametrize("size", [(1, 1), (7, 300), (20_000, 3), (3000, 4000), (12_000, 8500)])
def test_any_photo_is_read_once_and_small(mapper: Mapper, size: Size) -> None:
    asked: list[Size] = []

    def image(working_size: Size) -> np.ndarray:
        asked.append(working_size)
        return photo(0).image(working_size)

    prediction = mapper.predict(size, image)
    [(width, height)] = asked
    assert width * height < 50_000
    assert prediction.labels is not None and prediction.confidence is not None
    assert prediction.labels.shape == prediction.confidence.shape == (height, width)
    assert prediction.labels.dtype == prediction.confidence.dtype == np.uint8
    assert 0 < len(prediction.boxes) <= 300
    assert all(0 <= box.x0 < box.x1 <= size[0] and 0 <= box.y0 < box.y1 <= size[1] for box in prediction.boxes)


def test_full_labels_sample_pixel_centres() -> None:
    labels = np.array([[1, 2, 3], [4, 5, 6]], np.uint8)
    assert Prediction((4, 2), labels, None, (), 1).full_labels().tolist() == [[1, 2, 2, 3], [4, 5, 5, 6]]


def test_full_labels_need_little_more_memory_than_their_result() -> None:
    prediction = Prediction((8000, 6000), np.ones((768, 1024), np.uint8), None, (), 1)
    tracemalloc.start()
    full = prediction.full_labels()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert full.shape == (6000, 8000)
    assert peak < 1.2 * full.nbytes


def test_a_class_that_the_model_does_not_know_scores_zero(mapper: Mapper) -> None:
    sample = photo(100)
    assert sample.mask and sample.boxes
    mask = sample.mask(sample.size)
    mask[:5] = 99
    scores = evaluate(mapper, [replace(sample, mask=source(mask), boxes=(*sample.boxes, Box(99, 0, 0, 9, 9)))])
    assert scores["domains"][99] == {"iou": 0, "dice": 0, "pixels": 5 * 320}
    assert scores["objects"][99] == {"ap50": 0, "boxes": 1}
    assert 0.5 < scores["miou"] <= 2 / 3
    assert 0.5 < scores["map50"] <= 2 / 3


def test_without_labels_there_is_no_score(mapper: Mapper) -> None:
    scores = evaluate(mapper, [replace(photo(100), mask=None, boxes=()), replace(photo(101), mask=None, boxes=None)])
    assert scores == {"miou": None, "dice": None, "map50": None, "domains": {}, "objects": {}}


def test_a_model_is_a_manifest_and_safetensors(model: Path) -> None:
    assert {path.name for path in model.iterdir()} == {"model.json", "domains.safetensors", "objects.safetensors"}


@pytest.mark.parametrize("name", ["model.json", "objects.safetensors"])
def test_a_damaged_model_is_named_as_such(model: Path, tmp_path: Path, name: str) -> None:
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / name).write_bytes((model / name).read_bytes()[:100])
    with pytest.raises(LearningError, match="missing or damaged"):
        Mapper.load(copy)


def test_a_model_in_another_format_is_refused(tmp_path: Path) -> None:
    (tmp_path / "model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(LearningError, match="another version"):
        Mapper.load(tmp_path)
