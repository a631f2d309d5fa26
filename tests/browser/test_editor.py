"""Drawing a face with a mouse, a pen and fingers."""

import io
import itertools
import random

import numpy as np
import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect
from scipy import ndimage

from lithoface.geometry.document import Document, domain_areas
from lithoface.geometry.rasterising import rasterise
from tests.browser.hands import Hands
from tests.browser.visitor import Visitor, photo
from tests.generated import SIZE, face_jpeg, rendered
from tests.site import site_in, wait_for

DOMAINS = ("Andesite", "Vein", "Breccia")
unused_photos = map(face_jpeg, itertools.count())


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        site.start()
        administrator = Visitor(chromium, site.url)
        administrator.set_up_site(site, "Cerro Alto")
        for name in DOMAINS:
            administrator.add_domain(name)
        administrator.page.context.close()
        yield site


@pytest.fixture
def ada(visit, site):
    return visit(site).sign_in("ada")


@pytest.fixture
def hands(ada):
    return Hands(ada)


def mine_of(visitor):
    return visitor.page.request.get("/api/v1/mines").json()[0]


def open_new_face(visitor, content=None, heading=""):
    mine = f"mines/{mine_of(visitor)['id']}"
    token = next(cookie["value"] for cookie in visitor.page.context.cookies() if cookie["name"] == "csrftoken")
    upload = {"file": photo("face.jpg", content or next(unused_photos)), "heading": heading}
    face = visitor.page.request.post(f"/api/v1/{mine}/faces", multipart=upload, headers={"X-CSRFToken": token})
    visitor.page.goto(f"/{mine}/faces/{face.json()['face']['id']}")
    expect(visitor.canvas).to_have_attribute("data-photo-shown", "preview")


def test_a_face_is_cut_filled_and_marked_and_the_next_starts_from_it(ada, hands):
    open_new_face(ada, heading="North drive")
    hands.press("o")
    hands.click((50, 40), (450, 40), (450, 340), (50, 340), (50, 40))
    hands.press("c")
    hands.drag((250, 20), (250, 360))
    hands.press("g", "1")
    hands.click((100, 100))
    hands.press("3")
    hands.click((400, 100))
    expect(ada.button("Breccia 50%")).to_be_visible()
    hands.press("v")
    hands.drag((250, 190), (330, 190))
    expect(ada.button("Andesite 60%")).to_be_visible()
    hands.press("w", "2", "]", "]")
    hands.drag((90, 20), (130, 150), (200, 360))

    hands.press("u")
    hands.drag((300, 60), (400, 260))
    hands.press("6", "5", "Tab", "1", "2", "0", "Tab")
    ada.page.keyboard.type("Gouge <b>")
    expect(ada.page.get_by_text("Apparent dip in the photo: 63°")).to_be_visible()
    hands.press("Enter", "k")
    hands.drag((70, 250), (260, 250))
    ada.page.keyboard.type("CH-009\n")
    hands.press("x")
    hands.click((400, 300))
    hands.press("n")
    hands.click((330, 110))
    ada.page.keyboard.type("Water seeps in")
    ada.button("Stockpile").click()

    saved = ada.saved_map()
    assert [(mark["kind"], mark["text"], mark.get("dip"), mark.get("dip_direction")) for mark in saved["marks"]] == [
        ("fault", "Gouge <b>", 65, 120),
        ("channel", "CH-009", None, None),
        ("sample", "CH-010", None, None),
        ("note", "Water seeps in", None, None),
    ]
    assert (saved["call"]["destination"], saved["call"]["by"]) == ("stockpile", "Ada Admin")
    areas = domain_areas(saved["regions"])
    assert sum(areas.values()) == pytest.approx(400 * 300, rel=0.01)
    assert areas["2"] == pytest.approx(17.2 * 320, rel=0.05)

    open_new_face(ada, heading="North drive")
    ada.button("Compare with its neighbours").click()
    ada.button("Start from this map").click()
    started = ada.saved_map()
    assert domain_areas(started["regions"]) == pytest.approx(areas, rel=0.001)
    assert not {"marks", "call"} & set(started)

    # Photographed before the first, it has no face before it.
    ada.button("Edit name and place").click()
    ada.complete_dialog("Save", {"Capture time": "2020-01-01T08:00"})
    expect(ada.button("Compare with its neighbours")).to_be_disabled()


def test_strokes_fill_the_face_and_further_ones_correct_it_with_no_network(ada, hands):
    truth = rendered(40).labels
    open_new_face(ada, face_jpeg(40))
    expect(ada.page.get_by_test_id("map-hint")).to_contain_text("Choose Strokes")
    ada.page.context.set_offline(True)
    hands.press("s")
    commonest = (np.argsort(np.bincount(truth.ravel())[1:])[::-1][:3] + 1).tolist()
    middles = []
    for key, rock in zip("123", commonest, strict=True):
        depth = ndimage.distance_transform_edt(np.pad(truth == rock, 1))
        y, x = map(int, np.unravel_index(depth.argmax(), depth.shape))
        middles.append((x, y))
        hands.press(key)
        hands.drag((x, y - 0.7 * depth.max()), (x, y + 0.7 * depth.max()))
    ada.page.context.set_offline(False)

    saved = ada.saved_map()
    mapped = rasterise(Document.from_json(saved).regions, SIZE)
    agreement = np.mean(np.array([0, *commonest])[mapped] == truth, where=np.isin(truth, commonest))
    assert saved["assisted"] and mapped.all() and agreement > 0.7
    hands.press("Control+z")
    assert set(domain_areas(ada.saved_map()["regions"])) == {"1", "2"}
    ada.button("Clear the domains").click()
    assert ada.saved_map() == {"regions": [], "objects": []}


def test_the_pen_draws_while_fingers_pan_and_zoom(ada, hands):
    open_new_face(ada)
    ada.button("Brush").click()
    fitted = hands.view()
    hands.swipe([(200, 200), (260, 200)])
    panned = hands.view()
    assert panned[0] > fitted[0] + 50
    offer = ada.page.get_by_role("status").filter(has_text="No pen?")
    expect(offer).to_be_visible()
    hands.swipe([(220, 200), (180, 200)], [(280, 200), (320, 200)])
    assert hands.view()[2] > 1.5 * fitted[2]
    hands.press("0")
    assert hands.view() == fitted
    expect(ada.button("Undo")).to_be_disabled()

    hands.pen("mousePressed", (100, 100))
    hands.pen("mouseMoved", (200, 100))
    # The hand that holds the pen.
    hands.swipe([(300, 300), (350, 320)])
    hands.pen("mouseMoved", (300, 100))
    hands.pen("mouseReleased", (300, 100))
    (stroke,) = Document.from_json(ada.saved_map()).regions
    assert stroke.polygon().bounds == pytest.approx((90, 90, 310, 110), abs=2)
    assert hands.view() == fitted
    expect(offer).to_have_count(0)

    ada.button("Draw with a finger").click()
    ada.page.wait_for_timeout(500)
    hands.swipe([(100, 300), (300, 300)])
    assert len(ada.saved_map()["regions"]) == 2
    ada.page.reload()
    expect(ada.button("Draw with a finger")).to_have_attribute("aria-pressed", "true")


def test_a_dark_photo_is_brightened_and_a_held_key_shows_it_clean(ada, hands):
    open_new_face(ada)
    as_taken = hands.seen(SIZE)
    hands.press("f")
    wait_for(lambda: np.abs(hands.seen(SIZE) - as_taken).mean() > 10)
    ada.page.keyboard.down("h")
    wait_for(lambda: np.abs(hands.seen(SIZE) - as_taken).mean() < 0.1)
    ada.page.wait_for_timeout(400)
    ada.page.keyboard.up("h")
    expect(ada.button("Hide overlays")).to_have_attribute("aria-pressed", "false")

    hands.press("h")
    for _ in range(10):
        ada.page.get_by_role("slider", name="Brightness").press("ArrowRight")
    assert np.median(hands.seen(SIZE)) == pytest.approx(2 * np.median(as_taken), rel=0.1)


def test_a_large_photo_shows_its_own_pixels_when_zoomed_in(ada, hands):
    # Stripes that the preview blurs to grey, in a photo whose last tiles are cut short.
    pixels = np.zeros((3000, 4200, 3), np.uint8)
    pixels[:, ::2] = 255
    pixels[2944:, 4144:] = (255, 0, 0)
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, "JPEG", quality=95)
    asked = []
    ada.page.context.on("request", lambda request: asked.append(request.url))
    open_new_face(ada, encoded.getvalue())
    ada.page.mouse.move(*ada.on_screen((4150, 2950)))

    def is_close():
        ada.page.mouse.wheel(0, -600)
        ada.page.wait_for_timeout(400)
        return hands.view()[2] > 4

    wait_for(is_close)

    def colours():
        screen = Image.open(io.BytesIO(ada.page.screenshot())).convert("RGB")
        points = [(4138.5, 2938), (4139.5, 2938), (4149, 2949)]
        return (np.array([screen.getpixel(ada.on_screen(point)) for point in points]) > [[180], [70], [180]]).tolist()

    wait_for(lambda: colours() == [[True] * 3, [False] * 3, [True, False, False]])
    assert {url.split("?")[0].rsplit("/", 1)[1] for url in asked if "/photo/" in url} == {"thumbnail", "preview"}
    assert 0 < len({url for url in asked if "/tiles/" in url}) <= 6


def test_after_random_edits_undos_and_redos_the_server_holds_what_the_screen_shows(ada, hands):
    open_new_face(ada)
    chance = random.Random(1)
    for key in ["f", *chance.choices([*"pppwwbbeccggvmf", "Control+z", "Control+z", "Control+Shift+z"], k=22)]:
        hands.press("Escape", chance.choice("123"), key)
        points = [(chance.uniform(-5, SIZE[0] + 5), chance.uniform(-5, SIZE[1] + 5)) for _ in range(3)]
        if key in "gm":
            hands.click(*points[:2])
        elif key in "pwbec":
            hands.drag(*points)
    hands.press("Escape", "v")
    ada.page.get_by_role("slider", name="Opacity of Domains").press("End")
    ada.page.get_by_role("slider", name="Opacity of Marks").press("Home")

    # The server refuses what is not a partition, so this waits in vain if an edit broke it.
    stored = rasterise(Document.from_json(ada.saved_map()).regions, SIZE)
    assert len(np.unique(stored)) >= 3
    palette = np.zeros((len(DOMAINS) + 1, 3), int)
    for domain in (each for each in mine_of(ada)["classes"] if each["kind"] == "domain"):
        palette[domain["class_id"]] = ImageColor.getrgb(domain["colour"])
    is_inside = ndimage.minimum_filter(stored, 5, mode="constant") == ndimage.maximum_filter(stored, 5)

    def share_that_differs():
        matches = np.abs(hands.seen(SIZE)[:, :, None] - palette[1:]).max(axis=3) <= 1
        shown = np.where(matches.any(axis=2), matches.argmax(axis=2) + 1, 0)
        return np.mean((shown != stored)[is_inside])

    # A sliver that holds no pixel's centre still has its contacts drawn.
    wait_for(lambda: share_that_differs() < 0.001)
