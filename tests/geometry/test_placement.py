import json
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lithoface.common.errors import Refusal
from lithoface.demo.generator import GeneratedMine
from lithoface.demo.generator.camera import Camera
from lithoface.geometry.document import Document
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_fitting import frame_at, frame_through
from lithoface.geometry.placement_shapes import domains_within, outline_in
from tests.support import SIZE, TWO_DOMAINS

POINT = np.array([351_234.567, 8_651_234.321, 4_120.5])
PHOTO = (1000, 800)
CORNERS = np.array([[100, 100], [900, 120], [880, 700], [90, 690]])
LOOKING_NORTH = frame_at(POINT, (500, 400), 0, 0, 5, (0, 0, *PHOTO))


def test_the_left_of_a_face_seen_looking_north_lies_to_the_west_and_its_top_is_up():
    assert LOOKING_NORTH.pixels_to_grid([0, 0]) - POINT == pytest.approx([-2.5, 0, 2], abs=1e-8)
    assert LOOKING_NORTH.normal == pytest.approx((0, 1, 0))


@given(st.floats(0, 359.99), st.floats(-85, 85), st.floats(0.5, 30))
def test_control_points_give_back_the_frame_that_they_were_read_from(azimuth, tilt, width):
    true = frame_at(POINT, (300, 700), azimuth, tilt, width, (0, 0, *PHOTO))
    assert np.abs(true.pixels_to_grid([300, 700]) - POINT).max() < 1e-6
    fitted, miss = frame_through(CORNERS, true.pixels_to_grid(CORNERS), PHOTO)
    fitted = Frame.from_json(json.loads(json.dumps(asdict(fitted))))
    assert miss < 1e-6
    assert fitted.normal == pytest.approx(true.normal, abs=1e-6)
    assert fitted.tilt == pytest.approx(tilt, abs=1e-4)
    assert np.abs(fitted.grid_to_pixels(true.pixels_to_grid([[0, 0], [512, 13]])) - [[0, 0], [512, 13]]).max() < 1e-3


@pytest.mark.parametrize("seed", range(5))
def test_control_points_take_the_perspective_out_of_a_hand_held_photo(seed):
    face = GeneratedMine(1).faces[seed * 9]
    camera = Camera.aimed_at(face, np.random.default_rng(seed))
    on_face = np.array([[-2, -1.5, 0], [2, -1.4, 0], [1.8, 1, 0], [-1.9, 1.2, 0], [0.3, 1.9, 0]])
    pixels, points = camera.project(on_face, PHOTO), on_face @ face.axes + face.centre
    frame, _ = frame_through(pixels[:4], points[:4], PHOTO)
    assert np.abs(frame.pixels_to_grid(pixels[4]) - points[4]).max() < 1e-6
    assert frame.azimuth == pytest.approx(face.azimuth)


@pytest.mark.parametrize(
    ("pixels", "order", "cause"),
    [
        ([[100, 100], [300, 300], [500, 500], [700, 701]], [0, 1, 2, 3], "in a line"),
        ([[100, 100], [500, 100], [900, 100], [500, 700]], [0, 1, 2, 3], "in a line"),
        ([[100, 100], [100, 100], [900, 100], [500, 700]], [0, 1, 2, 3], "in a line"),
        (CORNERS, [1, 0, 2, 3], "exchanged"),
        (CORNERS[:3], [0, 1, 2], "at least 4"),
    ],
)
def test_control_points_that_cannot_fix_a_face_are_refused_with_the_cause(pixels, order, cause):
    with pytest.raises(Refusal, match=cause):
        frame_through(pixels, LOOKING_NORTH.pixels_to_grid(pixels)[order], PHOTO)


def test_only_what_the_outline_holds_is_on_the_face():
    regions = Document.from_json(TWO_DOMAINS).regions
    outline = outline_in({"outline": [[40, 10], [90, 10], [90, 50], [40, 50]]}, SIZE)
    assert {key: shape.area for key, shape in domains_within(regions, outline, {}).items()} == {2: 2000}
    (merged,) = domains_within(regions, outline_in({}, SIZE), {1: 2})[2].geoms
    assert merged.area == 96 * 64
