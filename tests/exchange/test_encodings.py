"""Run lengths and seams, on any raster."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pycocotools import mask as coco_masks

from lithoface.exchange.areas import areas_of, regions_of
from lithoface.exchange.entries import Shape
from lithoface.exchange.patches import Patch
from lithoface.exchange.runs import coco_patch, coco_runs, coco_text
from lithoface.exchange.seams import one_ring
from lithoface.geometry.rasterising import rasterise
from lithoface.geometry.vectorising import vectorise
from tests.exchange.mapped import random_regions
from tests.support import SIZE


def through_seams(regions, size):
    shapes = [Shape("", (np.array(one_ring(region.rings)),)) for region in regions]
    areas = zip([region.class_id for region in regions], areas_of(shapes, size), strict=True)
    return rasterise(regions_of(list(areas), size), size)


@given(arrays(bool, st.tuples(st.integers(1, 70), st.integers(1, 70))).filter(np.any))
def test_run_lengths_are_those_of_pycocotools_both_ways(area):
    size = area.shape[::-1]
    theirs = coco_masks.encode(np.asfortranarray(area))["counts"].decode()
    assert coco_text(Patch(0, 0, area).trimmed(size), size) == theirs
    painted = np.zeros(area.shape, np.uint8)
    coco_patch(coco_runs(theirs), size[1]).trimmed(size).paint(painted, 1)
    assert (painted == area).all()


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_holes_survive_being_joined_to_their_outline(seed):
    random = np.random.default_rng(seed)
    specks = random.choice(np.uint8([0, 1, 2]), (14, 14), p=(0.15, 0.75, 0.1))
    assert (through_seams(vectorise(specks, (14, 14)), (14, 14)) == specks).all()
    regions = random_regions(random)
    assert (through_seams(regions, SIZE) == rasterise(regions, SIZE)).all()
