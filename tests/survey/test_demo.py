from types import SimpleNamespace

import numpy as np
import shapely

from lithoface.demo import simulation
from lithoface.demo.generator import GeneratedMine
from lithoface.demo.services import prepare_demo
from lithoface.mines.models import Mine
from lithoface.survey.grades import grade_of
from lithoface.survey.selectors import current_placements, frame_of
from lithoface.survey.shapes import face_shapes
from tests.support import standing_maps


class SmallMine(GeneratedMine):
    def __init__(self, seed):
        super().__init__(seed, headings=2, faces_per_heading=5)

    def render(self, face):
        return super().render(face, (384, 288))


def test_the_demos_maps_lie_on_the_generated_geology_and_have_grades(db, monkeypatch):
    monkeypatch.setattr(simulation, "GeneratedMine", SmallMine)
    prepare_demo()
    mine, truth = Mine.objects.get(), SmallMine(simulation.SEED)
    simulation.fill_mine(SimpleNamespace(job=SimpleNamespace(mine=mine), report=lambda *_: None))

    assert sorted(placement.is_provisional for placement in current_placements(mine)) == [False] * 8 + [True] * 2
    assert len(standing_maps(mine)) == 2
    for revision in standing_maps(mine):
        frame = frame_of(revision.face)
        shapes = face_shapes(revision, frame, revision.face.photo.size)
        assert 14 < shapes.outline.area < 21
        points = np.random.default_rng(0).uniform(-1.5, 1.5, (500, 2))
        mapped = sum(key * shapely.contains_xy(shape, points) for key, shape in shapes.domains.items())
        assert np.mean(mapped == truth.domain_at(frame.face_to_grid(points))) > 0.95
        assert [(each.element, each.unsampled) for each in grade_of(revision.face).elements] == [("Ag", []), ("Au", [])]
