"""The 3D model and the headings that cut it."""

import itertools
import math

import numpy as np
import pytest

from lithoface.demo.generator import DOMAINS, FaceSpec, GeneratedMine
from lithoface.demo.generator.classes import VEIN

STEP = 0.02
SEEDS = range(4)


def section(mine: GeneratedMine, face: FaceSpec) -> np.ndarray:
    """The true domains over a face's rectangle, as seen looking at it."""
    azimuth = math.radians(face.azimuth)
    right, up = np.meshgrid(np.arange(-2.2, 2.2, STEP), np.arange(1.9, -1.9, -STEP))
    offsets = np.column_stack([right.ravel() * math.cos(azimuth), -right.ravel() * math.sin(azimuth), up.ravel()])
    return mine.domain_at(offsets + face.centre).reshape(right.shape)


def headings(mine: GeneratedMine) -> list[list[FaceSpec]]:
    return [list(faces) for _, faces in itertools.groupby(mine.faces, key=lambda face: face.heading)]


def largest_jump_of_the_vein(domains: np.ndarray) -> float:
    """The most, in metres, that the vein's middle moves sideways from one row of a section to the next."""
    middles = [np.flatnonzero(row).mean() for row in domains == VEIN.class_id if row.any()]
    return float(np.abs(np.diff(middles)).max()) * STEP


@pytest.mark.parametrize("seed", SEEDS)
def test_every_heading_meets_all_five_domains_and_most_faces_show_three(seed: int) -> None:
    mine = GeneratedMine(seed)
    shown = {face: set(np.unique(section(mine, face)).tolist()) for face in mine.faces}
    for faces in headings(mine):
        assert set().union(*(shown[face] for face in faces)) == {domain.class_id for domain in DOMAINS}
    assert np.mean([len(domains) >= 3 for domains in shown.values()]) > 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_successive_faces_agree_better_than_distant_ones(seed: int) -> None:
    mine = GeneratedMine(seed)
    sections = [[section(mine, face) for face in faces] for faces in headings(mine)]

    def agreement(blasts: int) -> float:
        return float(np.mean([a == b for along in sections for a, b in zip(along, along[blasts:], strict=False)]))

    assert agreement(1) > 0.55
    assert agreement(1) > agreement(3) + 0.2


@pytest.mark.parametrize("seed", SEEDS)
def test_the_fault_offsets_the_vein_in_a_few_faces_of_the_first_heading(seed: int) -> None:
    mine = GeneratedMine(seed)
    offset = [largest_jump_of_the_vein(section(mine, face)) > 0.25 for face in headings(mine)[0]]
    assert 1 <= sum(offset) <= 3


def test_headings_advance_the_way_their_faces_look() -> None:
    for faces in headings(GeneratedMine(0)):
        assert [face.number for face in faces] == list(range(1, 9))
        for face, following in itertools.pairwise(faces):
            azimuth = math.radians(face.azimuth)
            step = np.subtract(following.centre, face.centre)
            assert step @ [math.sin(azimuth), math.cos(azimuth), 0] == pytest.approx(3, abs=0.3)
            assert following.chainage - face.chainage == pytest.approx(np.linalg.norm(step), abs=0.11)


@pytest.mark.parametrize(("count", "faces_per_heading"), [(2, 250), (51, 10)])
def test_a_large_mine_has_distinct_faces_that_stay_on_the_vein(count: int, faces_per_heading: int) -> None:
    mine = GeneratedMine(0, count, faces_per_heading)
    assert len({(face.heading, face.number) for face in mine.faces}) == count * faces_per_heading
    assert len({face.level for face in mine.faces}) >= 2
    assert all(VEIN.class_id in section(mine, face) for face in mine.faces[::10])


@pytest.mark.parametrize(("arguments", "cause"), [((-1,), "seed"), ((0, 0), "heading"), ((0, 2, 0), "face")])
def test_an_impossible_mine_is_refused_with_the_cause(arguments: tuple[int, ...], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        GeneratedMine(*arguments)
