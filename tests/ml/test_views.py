from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from ml_worker.augmentation import View
from ml_worker.data import Box, Size
from ml_worker.domains.stage import DomainStage
from ml_worker.objects.stage import ObjectStage
from ml_worker.scale import WorkingScale
from ml_worker.store import ArrayStore
from tests.ml.made_up import photo


@pytest.mark.parametrize("seed", range(12))
def test_pixels_labels_and_boxes_move_together(seed: int) -> None:
    labels = np.zeros((150, 200), np.uint8)
    labels[40:50, 120:136] = 255
    view = View.random(np.random.default_rng(seed), (128, 128), (200, 150), np.array([128, 45]), most_zoom=1.4)

    [box] = view.of_corners(np.array([[120, 40, 136, 50]]))
    for seen in (view.of_labels(labels) > 0, view.of_image(np.dstack([labels] * 3))[..., 0] > 127):
        rows, columns = np.nonzero(seen)
        assert [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1] == pytest.approx(box, abs=0.6)


@pytest.mark.parametrize(("size", "working"), [((4000, 3000), (1024, 768)), ((250, 250), (250, 250))])
def test_domains_are_learnt_at_full_size_up_to_a_limit(size: Size, working: Size, tmp_path: Path) -> None:
    stage = DomainStage([replace(photo(0), size=size)], {}, ArrayStore(tmp_path))
    assert stage.scale.size_for(size) == working


def test_small_objects_are_learnt_at_a_finer_scale_than_large_ones(tmp_path: Path) -> None:
    def long_side(*boxes: Box) -> int:
        return ObjectStage([replace(photo(0), size=(4000, 3000), boxes=boxes)], ArrayStore(tmp_path)).scale.long_side

    mesh, lamp, plate = Box(1, 0, 0, 3000, 2000), Box(2, 0, 0, 300, 300), Box(3, 0, 0, 80, 80)
    assert long_side(mesh) < long_side(mesh, lamp) < long_side(mesh, mesh, mesh, plate) == 640


def test_a_photo_turned_upright_keeps_its_scale_and_a_panorama_keeps_its_detail() -> None:
    scale = WorkingScale.typical([(4000, 3000)], 1, 1024 * 768)
    assert scale.size_for((1500, 2000)) == (768, 1024)
    assert scale.size_for((20_000, 2000)) == (1983, 198)
