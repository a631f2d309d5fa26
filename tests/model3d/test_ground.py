"""Geology that is known exactly, cut by headings of several shapes, far from the grid's origin."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from lithoface.geometry.placement import axes_of
from lithoface.model3d.ground.chunks import make_chunk
from lithoface.model3d.ground.departures import departures
from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.network import Member, Network
from lithoface.model3d.ground.painting import paint
from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.site import Site
from lithoface.model3d.packing import pack, unpack

FAR = np.array([351_234.567, 8_651_234.321, 4120.5])
HOST, VEIN, OTHER = 1, 2, 3
# The faces are 4 by 3 m, and the model runs 1 m beyond their edges.
CROSS_SECTION = 6 * 5 - (4 - np.pi)


def face(geology, north, east=0, azimuth=0, cell=0.025):
    """`geology` gives class ids from metres east, north and up of FAR."""
    right, up, _ = axes_of(azimuth, 0)
    shape = round(3 / cell), round(4 / cell)
    blank = Section(Site(np.add(FAR, (east, north, 0)), right, up, 4, 3), np.zeros(shape), np.ones(shape, bool))
    points = blank.points(*np.indices(shape)) - FAR
    return Section(blank.site, geology(*np.moveaxis(points, -1, 0)).astype(np.uint8), blank.in_outline)


def veined(*offsets):
    """Each offset is how far a point lies from the middle of a vein of 0.2 m."""
    return np.where(np.min(np.abs(offsets), axis=0) < 0.1, VEIN, HOST)


def model(sections):
    """Each domain's surfaces, and its volume."""
    members = {Member(each.site, str(rank), rank): each for rank, each in enumerate(sections)}
    network, surfaces, volumes = Network(list(members)), {}, Counter()
    for plan in filter(None, map(network.plan, members)):
        grounds = [Ground([members[each] for each in side]) for side in plan.sources]
        made, cubic_metres = make_chunk(members[plan.member], plan.bounds, grounds)
        volumes.update(cubic_metres)
        for surface in unpack(pack(made, FAR), FAR):
            surfaces.setdefault(surface.class_id, []).append(surface.vertices[surface.triangles] - FAR)
    return {class_id: np.concatenate(parts) for class_id, parts in surfaces.items()}, volumes


def normals(triangles):
    """As long as each triangle is large."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]) / 2


def overlap(sections, unseen, class_id):
    one, other = paint(Ground(sections), unseen).labels == class_id, unseen.labels == class_id
    return (one & other).sum() / (one | other).sum()


@settings(max_examples=4, phases=[Phase.generate])
@given(st.floats(0, 360), st.floats(-0.2, 0.2), st.floats(-0.4, 0.4))
def test_a_thin_vein_keeps_its_walls_and_its_volume_however_it_lies(azimuth, drift, lean):
    right, up, ahead = axes_of(azimuth, 0)
    normal = right - drift * ahead - lean * up

    def geology(*point):
        return veined(np.tensordot(normal, point, 1))

    surfaces, volumes = model([face(geology, *(ahead * along)[1::-1], azimuth) for along in (-3, 3)])
    assert np.abs(surfaces[VEIN] @ normal) == pytest.approx(0.1, abs=0.04)
    assert volumes[VEIN] == pytest.approx(0.2 * 5 * 14, rel=0.06)
    assert volumes.total() == pytest.approx(CROSS_SECTION * 14, rel=0.01)
    # Each domain's triangles face away from it.
    for class_id, way in ((VEIN, 1), (HOST, -1)):
        outwards = (normals(surfaces[class_id]) @ normal) * np.sign(surfaces[class_id][:, 0] @ normal) * way
        assert outwards.min() > -1e-6
        assert outwards.sum() == pytest.approx(2 * 5 * 14 * normal @ normal, rel=0.02)


def test_a_heading_that_turns_carries_a_contact_round_the_bend():
    def geology(east, north, up):
        return np.where(up > 0.1 * north + 0.05 * east - 0.5, OTHER, HOST)

    turns = np.radians([0, 20, 40, 60, 80])
    bend = [face(geology, 9 * np.sin(turn), 9 - 9 * np.cos(turn), np.degrees(turn)) for turn in turns]
    surfaces, volumes = model(bend)
    east, north, up = surfaces[OTHER].reshape(-1, 3).T
    assert np.quantile(np.abs(up - (0.1 * north + 0.05 * east - 0.5)), 0.95) < 0.05
    assert volumes.total() == pytest.approx(CROSS_SECTION * (9 * turns[-1] + 8), rel=0.03)


def test_ground_counts_once_where_headings_cross_and_a_stripped_face_replaces_the_first():
    def uniform(class_id):
        return lambda east, *_: np.full(east.shape, class_id)

    drive = [face(uniform(HOST), north) for north in (-3, 0, 3)]
    crossed = model([*drive, face(uniform(HOST), 0, east=4, azimuth=90)])[1]
    assert CROSS_SECTION * 14 < crossed.total() <= CROSS_SECTION * (14 + 5) * 1.01
    assert model([face(uniform(HOST), 0), face(uniform(OTHER), 0.2)])[1] == {
        OTHER: pytest.approx(CROSS_SECTION * 8, rel=0.01)
    }


def test_faces_far_apart_leave_the_ground_between_them_alone():
    surfaces, _ = model([face(lambda east, *_: veined(east), north) for north in (0, 11)])
    north = surfaces[VEIN][..., 1]
    assert (north.min(), north.max()) == pytest.approx((-4, 15), abs=0.001)
    assert not ((north > 4.001) & (north < 6.999)).any()


@pytest.mark.parametrize(
    "offsets",
    [
        pytest.param(lambda east, north, up: [east + 1 - north / 8, east - 0.4 - north / 8], id="side by side"),
        pytest.param(lambda east, north, up: [up - north / 8], id="flat"),
        pytest.param(lambda east, north, up: [east - north / 8, up - 0.3 * east], id="crossing"),
        pytest.param(lambda east, north, up: [east - north / 8, east - north / 8 - up.clip(0)], id="forked"),
    ],
)
def test_veins_are_followed_between_faces_that_they_cut_in_different_places(offsets):
    before, unseen, after = (face(lambda *at: veined(*offsets(*at)), north) for north in (-3, 0, 3))
    assert overlap([before, after], unseen, VEIN) > 0.65


def test_a_vein_that_a_fault_offsets_stays_one_vein_and_keeps_its_step_at_the_face():
    faces = [face(lambda east, north, up: veined(east - 0.6 * (up > north / 10)), north) for north in (0, 3)]
    assert [layer.class_id for layer in Ground(faces).layers] == [VEIN, HOST]
    assert overlap(faces, faces[0], VEIN) > 0.75


def test_a_vein_pinches_out_before_a_face_without_it_but_not_before_one_that_leaves_its_place_unmapped():
    shown = face(lambda east, *_: veined(east), 0)
    barren = face(lambda east, *_: np.full(east.shape, HOST), 4)
    silent = face(lambda east, *_: np.where(east < -1, HOST, 0), 4)
    assert model([shown, barren])[0][VEIN][..., 1].max() == pytest.approx(2, abs=0.6)
    assert model([shown, silent])[0][VEIN][..., 1].max() >= 4


def test_unmapped_rock_belongs_to_no_domain_and_a_vein_drawn_alone_has_its_walls():
    _, volumes = model([face(lambda east, *_: np.where(east < 0, HOST, 0), 0)])
    assert volumes == {HOST: pytest.approx(CROSS_SECTION * 8 / 2, rel=0.03)}
    surfaces, volumes = model([face(lambda east, *_: (np.abs(east) < 0.1) * VEIN, north) for north in (0, 3)])
    assert volumes == {VEIN: pytest.approx(0.2 * 5 * 11, rel=0.06)}
    assert np.linalg.norm(normals(surfaces[VEIN]), axis=1).sum() == pytest.approx(2 * 5 * 11, rel=0.06)


@settings(max_examples=10, phases=[Phase.generate])
@given(st.integers(0, 10**6), st.integers(1, 3), st.sampled_from([2, 5, 15, 60]))
def test_any_map_gives_a_model_that_stays_in_its_ground(seed, count, patches):
    rng = np.random.default_rng(seed)

    def patchwork(east, north, up):
        centres, class_ids = rng.uniform(-2, 2, (patches, 2, 1, 1)), rng.integers(0, 5, patches)
        class_ids[0] = HOST
        nearest = np.hypot(east - centres[:, 0], (up - centres[:, 1]) * rng.choice([0.05, 1])).argmin(axis=0)
        return np.where((east < -1.8) & (up < -1.3), HOST, class_ids[nearest])

    sections = [face(patchwork, 3 * number, cell=0.1) for number in range(count)]
    surfaces, volumes = make_chunk(sections[0], np.empty((0, 4)), [Ground(sections)] * 2)
    assert 0 < sum(volumes.values()) <= CROSS_SECTION * 8 * 1.01
    assert all((np.abs(each.vertices - FAR) <= np.array([3, 4, 2.5]) + 0.001).all() for each in surfaces)


@pytest.mark.parametrize(
    ("vein", "bed", "expected"),
    [
        (0.1, 0.3, []),
        (0.6, 0, [("moved", VEIN, "right", 0.6)]),
        (0, -0.8, [("moved", HOST, "below", 0.8)]),
        (9, 0, [("missing", VEIN, None, None)]),
        (0, 9, [("missing", OTHER, None, None)]),
    ],
)
def test_a_departure_says_what_moved_which_way_and_how_far(vein, bed, expected):
    def geology(vein, bed):
        return lambda east, _, up: np.where(veined(east - vein) == VEIN, VEIN, np.where(up > bed, OTHER, HOST))

    forecast = face(geology(0, 0), 0)
    found = departures(face(geology(vein, bed), 0), forecast, forecast)
    assert [(d.kind, d.class_id, d.direction, d.metres and round(d.metres, 1)) for d in found] == expected


def test_a_contact_that_is_forecast_to_shift_far_is_allowed_to_miss_by_more():
    last, forecast, near, far = (face(lambda east, *_, at=at: HOST + (east > at), 0) for at in (-1, 0, 0.7, 1.6))
    assert [len(departures(mapped, forecast, last)) for mapped in (near, far)] == [0, 1]
