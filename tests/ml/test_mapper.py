import json
import shutil
import tracemalloc
from dataclasses import replace
from pathlib import Path

import cv2
import msgspec
import numpy as np
import pytest

from ml_worker.data import Box, Prediction, Rules, Size
from ml_worker.drafting.mapper import Mapper
from ml_worker.errors import LearningError
from ml_worker.evaluation import evaluate
from ml_worker.occlusion import pixel_weights
from tests.ml.made_up import LAMP, NO_RULES, PAINT, SANDSTONE, SHALE, photo, source


def test_a_trained_model_maps_new_photos_from_a_larger_camera(mapper: Mapper) -> None:
    done: list[int] = []
    scores = evaluate(mapper, (photo(seed, (640, 480)) for seed in range(100, 106)), NO_RULES, done.append)
    assert (set(scores["domains"]), set(scores["objects"])) == ({SHALE, SANDSTONE}, {LAMP, PAINT})
    worst = [each["score"] for each in scores["worst"]]
    assert worst == sorted(worst) and 0.9 < worst[0] < worst[-1]
    assert scores["dice"] > scores["miou"] > 0.9
    assert scores["map50"] > 0.8
    assert scores["objects"][LAMP]["boxes"] == 6
    assert done == [1, 2, 3, 4, 5, 6]


def test_the_threshold_picks_out_the_real_objects(mapper: Mapper) -> None:
    sample = photo(100)
    prediction = mapper.predict(sample.size, sample.image, NO_RULES)
    shown = [box.class_id for box in prediction.shown_boxes]
    assert sorted(shown) == [LAMP, PAINT]
    assert len(prediction.boxes) > len(shown)


def test_confidence_is_lower_where_the_model_is_wrong(mapper: Mapper) -> None:
    sample = photo(101, (160, 120))
    prediction = mapper.predict(sample.size, sample.image, NO_RULES)
    assert sample.mask and prediction.confidence is not None
    truth = sample.mask(sample.size)
    right = prediction.labels == truth
    confidence = cv2.resize(prediction.confidence, sample.size)
    assert confidence[right & (truth > 0)].mean() - 5 > confidence[~right & (truth > 0)].mean()


@pytest.mark.parametrize("size", [(1, 1), (7, 300), (20_000, 3), (3000, 4000), (12_000, 8500)])
def test_any_photo_is_read_once_and_small(mapper: Mapper, size: Size) -> None:
    asked: list[Size] = []

    def image(working_size: Size) -> np.ndarray:
        asked.append(working_size)
        return photo(0).image(working_size)

    prediction = mapper.predict(size, image, NO_RULES)
    [(width, height)] = asked
    assert width * height < 50_000
    assert prediction.labels is not None and prediction.confidence is not None
    assert prediction.labels.shape == (height, width)
    assert prediction.confidence.shape == (-(-height // 4), -(-width // 4))
    assert prediction.labels.dtype == prediction.confidence.dtype == np.uint8
    assert len(prediction.boxes) <= 300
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
    scores = evaluate(
        mapper, [replace(sample, mask=source(mask), boxes=(*sample.boxes, Box(99, 0, 0, 9, 9)))], NO_RULES
    )
    assert scores["domains"][99] == {"iou": 0, "dice": 0, "pixels": 5 * 320}
    assert scores["objects"][99] == {"ap50": 0, "boxes": 1}
    assert 0.5 < scores["miou"] <= 2 / 3
    assert 0.5 < scores["map50"] <= 2 / 3


def test_without_labels_there_is_no_score(mapper: Mapper) -> None:
    scores = evaluate(
        mapper, [replace(photo(100), mask=None, boxes=()), replace(photo(101), mask=None, boxes=None)], NO_RULES
    )
    assert [scores[key] for key in ("miou", "dice", "map50", "reliability")] == [None] * 4


def test_a_model_is_a_manifest_with_onnx_and_safetensors(model: Path) -> None:
    networks = {f"{stage}.{kind}" for stage in ("domains", "objects") for kind in ("onnx", "safetensors")}
    assert {path.name for path in model.iterdir()} == {"model.json", *networks}


@pytest.mark.parametrize("name", ["model.json", "objects.onnx"])
def test_a_damaged_model_is_named_as_such(model: Path, tmp_path: Path, name: str) -> None:
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / name).write_bytes((model / name).read_bytes()[:100])
    with pytest.raises(LearningError, match="missing or damaged"):
        Mapper(copy)


def test_a_model_in_another_format_is_refused(tmp_path: Path) -> None:
    (tmp_path / "model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(LearningError, match="another version"):
        Mapper(tmp_path)


def test_a_merged_domain_is_drafted_as_the_one_that_stays(mapper: Mapper) -> None:
    sample = photo(100)
    assert set(np.unique(mapper.predict(sample.size, sample.image, NO_RULES).full_labels())) == {SHALE, SANDSTONE}
    assert (mapper.predict(sample.size, sample.image, Rules(merged={SHALE: SANDSTONE})).labels == SANDSTONE).all()


def test_rock_behind_a_masked_object_is_only_a_guess(mapper: Mapper, monkeypatch) -> None:
    # A photo of 20 cells is now and then taken for unfamiliar, which would make all of it a guess.
    monkeypatch.setattr(mapper, "manifest", msgspec.structs.replace(mapper.manifest, familiarity=None))
    sample = photo(100, (160, 120))
    flagged, masked = (mapper.predict(sample.size, sample.image, Rules({LAMP: each})) for each in ("flag", "mask"))
    [lamp] = [box for box in masked.shown_boxes if box.class_id == LAMP]
    behind = pixel_weights([lamp], sample.size, (40, 30), {LAMP: "mask"}) == 0
    assert masked.confidence[behind].max() <= 127 < flagged.confidence[behind].max()
    assert np.median(masked.confidence[~behind]) > 200


def test_masked_objects_are_hidden_from_the_unet_when_it_drafts(mapper: Mapper, monkeypatch) -> None:
    graph, given = mapper._graphs["domains"], []
    run = graph.run
    monkeypatch.setattr(graph, "run", lambda image: given.append(image) or run(image))
    sample = photo(100, (160, 120))
    mapper.predict(sample.size, sample.image, Rules({PAINT: "mask"}))
    red, green, _ = given[0].astype(int).T
    assert not (green > red + 100).any(), "The paint is green."
    assert (red > 230).any(), "The lamp, which is only flagged, is white."


def test_scores_count_rock_under_an_object_as_its_policy_says(mapper: Mapper) -> None:
    sample = photo(100)
    truth = sample.mask(sample.size)
    truth[:60] = np.where(truth[:60] == SHALE, SANDSTONE, SHALE)
    wrong_at_the_top = replace(sample, mask=source(truth), boxes=(Box(99, 0, 0, 320, 60),))
    full, less, none = (
        evaluate(mapper, [wrong_at_the_top], Rules({99: policy}))["miou"] for policy in ("flag", "downweight", "mask")
    )
    assert full + 0.1 < less < none - 0.1


def stripes(image: np.ndarray) -> np.ndarray:
    return np.where(np.indices(image.shape)[1] % 12 < 6, (250, 10, 200), (0, 240, 250)).astype(np.uint8)


@pytest.mark.parametrize(
    ("spoil", "oddities"),
    [
        (lambda image: image, ()),
        (lambda image: image // 5, ("dark",)),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 5), ("blurred",)),
        (stripes, ("unfamiliar",)),
    ],
)
def test_a_photo_unlike_the_training_photos_is_flagged_and_not_mapped_with_confidence(mapper, spoil, oddities) -> None:
    size = (160, 120)
    prediction = mapper.predict(size, source(spoil(photo(102, size).image(size))), NO_RULES)
    assert prediction.oddities == oddities
    assert (prediction.confidence.max() <= 127) == bool(oddities)
