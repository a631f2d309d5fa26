from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from ml_worker import augmentation
from ml_worker.data import Box, Size
from ml_worker.domains.stage import DomainStage
from ml_worker.objects.stage import ObjectStage
from ml_worker.scale import WorkingScale
from ml_worker.stage import Order
from ml_worker.store import ArrayStore
from tests.ml.made_up import photo, source


def test_pixels_labels_and_boxes_move_together(monkeypatch: pytest.MonkeyPatch) -> None:
    # It cuts a box down to what still shows, and leaves the labels.
    monkeypatch.setitem(augmentation.CHANCES, "partial occlusion", 0)
    image, labels = np.zeros((150, 200, 3), np.uint8), np.zeros((150, 200), np.uint8)
    cv2.circle(labels, (110, 70), 15, 1, cv2.FILLED)
    image[labels > 0] = (255, 0, 0)
    augment = augmentation.pipeline((128, 128), np.random.default_rng(0), with_boxes=True)
    overlaps = []
    for _ in range(60):
        view = augment(image=image, mask=labels, bboxes=np.array([[95, 55, 126, 86, 0]], np.float32))
        rows, columns = np.nonzero(view["mask"])
        for box in view["bboxes"]:
            assert [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1] == pytest.approx(box[:4], abs=4)
        red = view["image"][..., 0].astype(int) - view["image"][..., 1] > 60
        overlaps.append((red & (view["mask"] > 0)).sum() / (red | (view["mask"] > 0)).sum())
    # Glare and blur change a few images and leave their labels.
    assert np.median(overlaps) > 0.93


def test_the_preview_shows_every_augmentation_and_each_changes_the_photo() -> None:
    image = photo(0).image((320, 240))
    views = dict(augmentation.examples(image, np.random.default_rng(0)))
    assert set(views) == {"crop", *augmentation.CHANCES}
    assert len(views) == 10
    assert not any(np.array_equal(view, image) for view in views.values())


@pytest.mark.parametrize(("core_first", "share"), [(True, 0.9), (False, 0.1)])
def test_core_comes_first_and_then_gives_way_to_faces(core_first: bool, share: float, tmp_path: Path) -> None:
    face, core = (replace(photo(0), mask=source(np.array([[rock]], np.uint8)), is_core=rock == 2) for rock in (1, 2))
    stage = DomainStage([face, core], {}, ArrayStore(tmp_path))
    for sample in (face, core, core, core):
        stage.add(sample, sample.image(sample.size))
    batch = next(stage.batches(Order(200, core_first), np.random.default_rng(0)))
    assert batch["classes"][:, 80, 80].mean() == pytest.approx(share, abs=0.06)


@pytest.mark.parametrize(("size", "working"), [((4000, 3000), (1024, 768)), ((250, 250), (250, 250))])
def test_domains_are_learnt_at_full_size_up_to_a_limit(size: Size, working: Size, tmp_path: Path) -> None:
    stage = DomainStage([replace(photo(0), size=size)], {}, ArrayStore(tmp_path))
    assert stage.scale.size_for(size) == working


def test_small_objects_are_learnt_at_a_finer_scale_than_large_ones(tmp_path: Path) -> None:
    def long_side(*boxes: Box) -> int:
        return ObjectStage([replace(photo(0), size=(4000, 3000), boxes=boxes)], ArrayStore(tmp_path)).scale.long_side

    mesh, lamp, plate = Box(1, 0, 0, 3000, 2000), Box(2, 0, 0, 300, 300), Box(3, 0, 0, 80, 80)
    assert long_side(mesh) < long_side(mesh, lamp) < long_side(mesh, mesh, mesh, plate) == 512


def test_a_photo_turned_upright_keeps_its_scale_and_a_panorama_keeps_its_detail() -> None:
    scale = WorkingScale.typical([(4000, 3000)], 1, 1024 * 768)
    assert scale.size_for((1500, 2000)) == (768, 1024)
    assert scale.size_for((20_000, 2000)) == (1983, 198)
