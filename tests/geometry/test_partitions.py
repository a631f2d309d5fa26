import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from lithoface.geometry.document import Document, Region
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.geometry.repair import partition
from lithoface.geometry.seamless import is_seamless
from lithoface.geometry.specks import without_specks
from lithoface.geometry.validation import InvalidMap, first_clash, validate
from lithoface.geometry.vectorising import trace, vectorise

ROOT = Path(__file__).parents[2]
CASES = json.loads((ROOT / "tests/fixtures/partitions.json").read_text())
SIZE = (40, 30)

rasters = arrays(np.uint8, st.tuples(st.integers(1, 12), st.integers(1, 12)), elements=st.sampled_from([0, 1, 2, 255]))
coordinates = st.integers(-10, 50) | st.floats(-10, 50, width=32)
outlines = st.lists(st.tuples(coordinates, coordinates), min_size=4, max_size=8).map(shapely.Polygon)
shape_lists = st.lists(st.tuples(st.integers(1, 255), outlines), min_size=1, max_size=5)


def by_pixel_centres(shapes, size):
    """Class ids by Shapely's own point test, and which centres are clear of every outline."""
    x, y = np.meshgrid(np.arange(size[0]) + 0.5, np.arange(size[1]) + 0.5)
    labels, clear = np.zeros(x.shape, np.uint8), np.ones(x.shape, bool)
    for class_id, shape in shapes:
        labels[shapely.contains_xy(shape, x, y)] = class_id
        if not shape.is_empty:
            clear &= shapely.distance(shape.boundary, shapely.points(x, y)) > 0.1
    return labels, clear


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_server_judges_the_shared_cases_as_the_editor_does(case):
    document, size = Document.from_json(case["document"]), (case["width"], case["height"])
    if case["valid"]:
        validate(document, size)
    else:
        with pytest.raises(InvalidMap):
            validate(document, size)


def test_the_server_accepts_whatever_the_editor_makes():
    command = [shutil.which("npm"), "run", "-s", "random-edits", "--", "150"]
    edited = json.loads(subprocess.run(command, cwd=ROOT / "frontend", capture_output=True, check=True).stdout)
    assert sum(len(each["document"]["regions"]) for each in edited) > 300
    for each in edited:
        validate(Document.from_json(each["document"]), (each["width"], each["height"]))


@settings(max_examples=150)
@given(shape_lists)
def test_any_polygons_become_a_partition_in_which_the_later_cuts_the_earlier(shapes):
    regions = partition(shapes, SIZE)
    validate(Document(regions, []), SIZE)
    repaired = [(i, shapely.make_valid(shape, method="structure", keep_collapsed=False)) for i, shape in shapes]
    expected, clear = by_pixel_centres(repaired, SIZE)
    assert (rasterise(regions, SIZE)[clear] == expected[clear]).all()


def test_both_halves_of_a_polygon_that_crosses_itself_are_kept():
    regions = partition([(1, shapely.Polygon([(0, 0), (20, 20), (20, 0), (0, 20)]))], SIZE)
    assert [region.polygon().area for region in regions] == [100, 100]


@given(shape_lists, st.tuples(st.integers(1, 90), st.integers(1, 90)))
def test_a_full_partition_leaves_no_pixel_out_and_counts_none_twice_at_any_size(shapes, size):
    regions = partition([(1, shapely.box(0, 0, *SIZE)), *shapes], SIZE)
    holders = sum(rasterise([Region("r", 1, region.rings)], SIZE, size).astype(int) for region in regions)
    assert (holders == 1).all()


@given(rasters)
def test_a_raster_comes_back_from_polygons_pixel_for_pixel(labels):
    size = labels.shape[::-1]
    regions = vectorise(labels, size)
    validate(Document(regions, []), size)
    assert (rasterise(regions, size) == labels).all()


@settings(max_examples=200)
@given(rasters, st.floats(0.5, 30), st.tuples(st.integers(16, 200), st.integers(16, 200)))
def test_simplifying_contacts_opens_no_gap_and_makes_no_overlap(labels, tolerance, size):
    regions = vectorise(np.maximum(labels, 1), size, tolerance)
    validate(Document(regions, []), size)
    assert sum(region.polygon().area for region in regions) == pytest.approx(size[0] * size[1])


@given(rasters.filter(np.any), st.integers(0, 100), st.tuples(st.integers(-4, 4), st.integers(-4, 4)), st.booleans())
def test_the_proof_for_crowded_maps_agrees_with_the_usual_check(labels, place, halves, keeps_original):
    polygons = np.array([region.polygon() for region in vectorise(labels, labels.shape[::-1])])
    assert is_seamless(polygons)
    place %= len(polygons)
    moved = shapely.transform(polygons[place], lambda points: points + np.divide(halves, 2))
    changed = np.append(polygons if keeps_original else np.delete(polygons, place), moved)
    if is_seamless(changed):
        assert first_clash(changed) is None
    assert not is_seamless(np.append(polygons, polygons[place]))


def test_rock_with_thousands_of_specks_is_not_read_again_for_each(monkeypatch):
    labels = np.ones((84, 84), np.uint8)
    labels[1::2, 1::2] = 2
    with monkeypatch.context() as patch:
        patch.setattr(shapely, "coverage_invalid_edges", pytest.fail)
        polygons = np.array([region.polygon() for region in vectorise(labels, (84, 84))])
    assert len(polygons) == 42**2 + 1
    assert not is_seamless(np.append(polygons, shapely.box(0.25, 0.25, 0.75, 0.75)))


def test_tracing_drops_specks_but_keeps_a_thin_vein_with_few_vertices():
    y, x = np.mgrid[:600, :800]
    truth = np.where(np.abs(x - 300 - y / 3 - 20 * np.sin(y / 60)) < 4, 2, 1).astype(np.uint8)
    specks = ndimage.binary_dilation(np.random.default_rng(0).random(truth.shape) < 0.002) & (truth == 1)
    regions = trace(np.where(specks, 3, truth).astype(np.uint8), (4000, 3000))
    assert sorted(region.class_id for region in regions) == [1, 1, 2]
    assert sum(len(ring) for region in regions for ring in region.rings) < 400
    vein = rasterise(regions, (4000, 3000), (800, 600)) == 2
    assert (vein & (truth == 2)).sum() / (vein | (truth == 2)).sum() > 0.85


def test_a_hairline_vein_is_kept_though_its_area_is_that_of_a_speck():
    labels = np.ones((768, 1024), np.uint8)
    labels[100:180, 500:502], labels[400:413, 400:413] = 2, 3
    assert sorted(region.class_id for region in trace(labels, (4096, 3072))) == [1, 2]


def areas_of_pieces(labels):
    pieces = [ndimage.label(labels == class_id)[0] for class_id in np.unique(labels)]
    return sum(np.bincount(each.ravel())[each] * (each > 0) for each in pieces)


@given(rasters, st.integers(1, 8))
def test_specks_join_a_neighbour_and_larger_pieces_stay(labels, smallest):
    cleaned = without_specks(labels, smallest)
    stays = areas_of_pieces(labels) >= smallest
    assert (cleaned == labels)[stays].all()
    assert (areas_of_pieces(cleaned) >= smallest).all() if stays.any() else (cleaned == labels).all()


def test_resampling_reads_pixel_centres():
    assert resample(np.arange(6, dtype=np.uint8).reshape(1, 6), (2, 1)).tolist() == [[1, 4]]
