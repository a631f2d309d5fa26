"""On random partitions with holes and islands, seen at an angle and clipped to an outline."""

from itertools import combinations, pairwise

import numpy as np
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from lithoface.exports.sections import contacts_of, intervals_along, line_across, triangles_of
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_shapes import domains_within
from lithoface.geometry.vectorising import vectorise

OUTLINE = shapely.Polygon([(3.3, 2.1), (90.7, 5.2), (93.1, 61.3), (1.9, 58.8)])
SLANTED = Frame.looking((0, 0, 0), 0, 0, [[0.05, 0.002, -2], [0.001, -0.05, 1.5], [0.001, 0, 1]])


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_contacts_triangles_and_intervals_agree_with_the_map(seed):
    labels = np.random.default_rng(seed).choice(4, (6, 8), p=(0.1, 0.6, 0.15, 0.15)).astype(np.uint8)
    in_pixels = domains_within(vectorise(labels, (96, 64)), OUTLINE, {})
    domains = {key: SLANTED.shape_to_face(shape) for key, shape in in_pixels.items()}

    contacts = list(contacts_of(domains))
    for left, right, points in contacts:
        for start, end in pairwise(points):
            middle, leftwards = (start + end) / 2, (end - start)[::-1] * (-1e-4, 1e-4)
            assert shapely.contains_xy(domains[left], *middle + leftwards)
            assert shapely.contains_xy(domains[right], *middle - leftwards)
    shared = sum(one.boundary.intersection(other.boundary).length for one, other in combinations(domains.values(), 2))
    assert sum(shapely.LineString(each.points).length for each in contacts) == approx(shared)

    ends = line_across(SLANTED.shape_to_face(OUTLINE))
    intervals = intervals_along(ends, domains)
    for class_id, shape in domains.items():
        vertices, triangles = triangles_of(shape)
        sides = vertices[triangles[:, 1:]] - vertices[triangles[:, :1]]
        assert np.linalg.det(sides).sum() / 2 == approx(shape.area)
        logged = sum(each.end - each.start for each in intervals if each.class_id == class_id)
        assert logged == approx(shape.intersection(shapely.LineString(ends)).length, abs=0.003)
