"""Photos of faces, and the truth that comes with them."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from lithoface.demo.generator import GeneratedMine, ObjectClass, RenderedFace, rendering
from lithoface.demo.generator.classes import VEIN
from lithoface.demo.generator.textures import textures_for

SEED = 1
SMALL = (320, 240)


@pytest.fixture(scope="module")
def mine() -> GeneratedMine:
    return GeneratedMine(SEED)


@pytest.fixture(scope="module")
def photos(mine: GeneratedMine) -> list[RenderedFace]:
    return [mine.render(face, SMALL) for face in mine.faces[::2]]


def pixel_centres(mask: np.ndarray) -> np.ndarray:
    return np.argwhere(mask)[:, ::-1] + 0.5


def share_of_labels_that_are_true(mine: GeneratedMine, photo: RenderedFace) -> float:
    rock = photo.labels > 0
    return float(np.mean(mine.domain_at(photo.points_at(pixel_centres(rock))) == photo.labels[rock]))


def test_a_seed_gives_the_same_photo_whatever_was_rendered_before(photos: list[RenderedFace]) -> None:
    textures_for.cache_clear()
    again = GeneratedMine(SEED).render(photos[5].face, SMALL)
    assert np.array_equal(again.image, photos[5].image)
    assert np.array_equal(again.labels, photos[5].labels)
    assert again.boxes == photos[5].boxes


def test_another_seed_gives_another_mine(mine: GeneratedMine) -> None:
    assert GeneratedMine(SEED).faces == mine.faces
    assert set(GeneratedMine(SEED + 1).faces).isdisjoint(mine.faces)


def test_labels_are_the_3d_truth(mine: GeneratedMine, photos: list[RenderedFace]) -> None:
    # Rounding may put a pixel that lies on a contact on its other side.
    assert min(share_of_labels_that_are_true(mine, photo) for photo in photos) > 0.9995


def test_only_the_floor_is_unlabelled(photos: list[RenderedFace]) -> None:
    for photo in photos:
        heights = photo.points_at(pixel_centres(photo.labels == 0))[:, 2] - photo.face.centre[2]
        assert heights.mean() == pytest.approx(-photo.face.height / 2, abs=0.2)
        assert heights.max() < -1.2


def test_the_face_lies_in_its_plane_and_projects_back_to_its_pixels(photos: list[RenderedFace]) -> None:
    photo = photos[0]
    pixels = pixel_centres(photo.on_face)
    points = photo.points_at(pixels)
    right, _, into_rock = ((points - photo.face.centre) @ photo.face.axes.T).T
    assert np.abs(into_rock).max() < 0.001
    assert np.ptp(right) == pytest.approx(photo.face.width, abs=0.5)
    assert np.abs(photo.pixels_of(points) - pixels).max() < 0.01


@pytest.mark.parametrize(("azimuth", "rightwards"), [(0, (1, 0, 0)), (90, (0, -1, 0))])
def test_right_is_east_looking_north_and_south_looking_east(
    mine: GeneratedMine, azimuth: float, rightwards: tuple[int, int, int]
) -> None:
    photo = mine.render(replace(mine.faces[0], azimuth=azimuth), SMALL)
    left, right, top, bottom = photo.points_at([(110, 120), (210, 120), (160, 70), (160, 170)])
    assert (right - left) / np.linalg.norm(right - left) == pytest.approx(rightwards, abs=0.1)
    assert top[2] > bottom[2] + 1


def test_the_vein_is_thin_and_pale_where_the_labels_put_it(photos: list[RenderedFace]) -> None:
    for photo in photos:
        vein = photo.labels == VEIN.class_id
        beside = cv2.dilate(vein.astype(np.uint8), np.ones((1, 11))).astype(bool) & ~vein
        assert 0.015 < np.median(vein.mean(axis=1)) < 0.04
        assert photo.image[vein].mean() > 1.1 * photo.image[beside].mean()


def test_labels_have_no_speckle(photos: list[RenderedFace]) -> None:
    for photo in photos:
        assert np.mean(cv2.medianBlur(photo.labels, 3) != photo.labels) < 0.002


def test_all_six_objects_occur_with_boxes_inside_the_photo(photos: list[RenderedFace]) -> None:
    boxes = [box for photo in photos for box in photo.boxes]
    assert {kind for kind, *_ in boxes} == {1, 2, 3, 4, 5, 6}
    for _, left, top, right, bottom in boxes:
        assert 0 <= left < right <= SMALL[0]
        assert 0 <= top < bottom <= SMALL[1]


def test_a_lamps_box_is_filled_by_the_lamp(photos: list[RenderedFace]) -> None:
    lamps = [
        photo.image[top:bottom, left:right]
        for photo in photos
        for kind, left, top, right, bottom in photo.boxes
        if kind == ObjectClass.LAMP
    ]
    assert min(np.mean(lamp > 230) for lamp in lamps) > 0.25


def test_an_enlarged_photo_shows_the_same_scene_with_exact_labels(
    mine: GeneratedMine, photos: list[RenderedFace], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(rendering, "LONGEST_DRAWN_SIDE", 500)
    small = max(photos, key=lambda photo: len(photo.boxes))
    large = mine.render(small.face, (960, 720))
    assert large.image.shape == (720, 960, 3)
    assert share_of_labels_that_are_true(mine, large) > 0.9995
    assert np.array(large.boxes) / [1, 3, 3, 3, 3] == pytest.approx(np.array(small.boxes), abs=3)
    shrunk = cv2.resize(large.image, SMALL, interpolation=cv2.INTER_AREA)
    assert np.corrcoef(shrunk.ravel(), small.image.ravel())[0, 1] > 0.9


def test_a_photo_too_small_to_show_anything_is_refused(mine: GeneratedMine) -> None:
    with pytest.raises(ValueError, match="at least 64 pixels"):
        mine.render(mine.faces[0], (40, 30))
