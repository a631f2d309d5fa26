"""Placed faces: their measures and forecast in the editor, and the mine in 3D. The last test changes the site."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import placed, tablet
from tests.browser.furnished import furnish
from tests.browser.hands import Hands
from tests.browser.office import Office, sign_in_by_api
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.site import site_in, wait_for

FORECAST_COLOUR = (247, 131, 255)
VEIN_OVER_ROCK = (130, 128, 39)
FORECAST_NOTICE = "forecast by the 3D model, not observed"
COUNT_FRAMES = """
    const { clear } = WebGL2RenderingContext.prototype;
    window.framesDrawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) { window.framesDrawn++; clear.call(this, mask); };
"""
NO_WEBGL = """
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
"""


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        furnish(site, PASSWORD, placed.fill)
        yield site.start("serve")


@pytest.fixture(scope="module")
def office(chromium, site):
    return Office(chromium.new_context(base_url=site.url))


@pytest.fixture
def rosa(visit, site):
    rosa = visit(site)
    rosa.page.set_viewport_size({"width": 1100, "height": 700})
    sign_in_by_api(rosa.page.context, "rosa")
    return rosa


def face_named(office, name):
    return office.named(name)[0]["id"]


def pixels_like(element, colour):
    """The x and y in the window of each pixel of the element that has about this colour."""
    box = element.bounding_box()
    screen = np.asarray(Image.open(io.BytesIO(element.page.screenshot(clip=box))).convert("RGB"), int)
    return np.argwhere(np.abs(screen - colour).max(axis=2) < 25)[:, ::-1] + [box["x"], box["y"]]


def settled_view(page):
    expect(page.get_by_test_id("model-progress")).to_have_attribute("data-settled", "true")
    return page.get_by_test_id("model-canvas")


def middle_of(element):
    box = element.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def test_a_placed_face_is_measured_and_forecast_with_no_network(rosa, office):
    tablet.open_installed(rosa, office.address(face_named(office, "North 4")))
    expect(rosa.page.get_by_text(FORECAST_NOTICE)).to_be_visible()
    tablet.cut_network(rosa)
    rosa = tablet.cold_start(rosa, rosa.page.url)
    page, hands = rosa.page, Hands(rosa)

    expect(page.get_by_role("link", name="Placed by survey")).to_have_attribute("href", re.compile("/survey$"))
    vein = page.get_by_role("region", name="Domains list").get_by_role("button", name="Vein")
    expect(vein).to_contain_text("0.60 m²")
    expect(vein).to_contain_text("Apparent width 0.20 m")
    metre = rosa.on_screen((100, 0))[0] - rosa.on_screen((0, 0))[0]
    bar = page.get_by_test_id("scale-bar")
    assert bar.bounding_box()["width"] / metre == pytest.approx(float(bar.inner_text().split()[0]), rel=0.01)
    hands.press("/")
    hands.click((50, 150))
    expect(page.get_by_test_id("map-hint")).to_contain_text("0.20 m, apparent")

    beads = pixels_like(rosa.canvas, FORECAST_COLOUR)
    low = beads[beads[:, 1] > rosa.on_screen((0, 200))[1], 0]
    assert [low.min(), low.max()] == pytest.approx([rosa.on_screen((x, 0))[0] for x in (100, 120)], abs=0.05 * metre)
    page.get_by_role("switch", name="Forecast").set_checked(False, force=True)
    wait_for(lambda: len(pixels_like(rosa.canvas, FORECAST_COLOUR)) == 0)


def test_a_vein_on_the_left_of_a_face_seen_looking_north_lies_to_the_west(rosa, office):
    page, audit = rosa.page, Audit(rosa)
    page.goto(f"{office.mine}/3d")
    page.get_by_role("tab", name="Faces").click()
    page.get_by_role("button", name="North 2").press("Enter")
    card = page.get_by_role("region", name="Chosen face")
    expect(card.get_by_role("definition")).to_have_text(["Gina", "Rosa", "Without a draft", "Version 1"])
    audit.check("The 3D view", card.get_by_role("img", name="Accepted map"))
    rosa.button("Go to it").click()
    rosa.button("Close").click()
    expect(page.get_by_role("img", name="Up the screen is azimuth 0°")).to_be_visible()
    view = settled_view(page)
    assert (pixels_like(view, placed.TOP_LEFT_COLOUR).mean(axis=0) < middle_of(view) - 100).all()
    assert np.median(pixels_like(view, placed.VEIN_COLOUR)[:, 0]) < middle_of(view)[0] - 50
    view.click()
    expect(card.get_by_role("heading")).to_have_text("North 2")
    rosa.button("Close").click()

    page.get_by_role("tab", name="Layers").click()
    page.get_by_text("Mapped", exact=True).click()
    wait_for(lambda: len(pixels_like(settled_view(page), VEIN_OVER_ROCK)) > 5000)
    tinted = pixels_like(view, VEIN_OVER_ROCK)
    assert np.median(tinted[:, 0]) < middle_of(view)[0] - 50
    page.get_by_text("Level plan").click()
    scale = page.get_by_test_id("plan-scale")
    audit.check("The plan", scale)
    metre = scale.locator("path").evaluate("(bar) => bar.getBBox().width") / float(scale.text_content().split()[0])
    # The view is centred on the drive, whose easting is a round one.
    centre_line = middle_of(settled_view(page))[0]
    assert page.get_by_text("352,000 E").bounding_box()["x"] == pytest.approx(centre_line, abs=8)
    east = (pixels_like(view, placed.VEIN_COLOUR)[:, 0] - centre_line) / metre
    assert [east.min(), east.max()] == pytest.approx([-1.0, -0.8], abs=0.08)
    page.get_by_role("checkbox", name="Vein").uncheck()
    wait_for(lambda: len(pixels_like(view, placed.VEIN_COLOUR)) == 0)
    assert not audit.findings, "\n\n".join(audit.findings)


def test_a_submitted_map_leads_to_the_next_face_to_map(visit, site, office):
    gina = visit(site)
    sign_in_by_api(gina.page.context, "gina")
    gina.page.goto(office.address(face_named(office, "North 4")))
    gina.page.get_by_role("link", name="Map Unplaced next").click()
    expect(gina.heading("Unplaced")).to_be_visible()


def test_without_webgl_the_page_says_so_and_still_lists_the_faces(rosa, office):
    rosa.page.add_init_script(NO_WEBGL)
    rosa.page.goto(f"{office.mine}/3d")
    expect(rosa.heading("This browser cannot draw in 3D")).to_be_visible()
    rosa.page.get_by_role("tab", name="Faces").click()
    rosa.page.get_by_role("button", name="North 1").click()
    expect(rosa.page.get_by_role("region", name="Chosen face")).to_contain_text("Gina")


def test_a_departure_is_flagged_and_once_accepted_updates_the_open_view_but_not_a_second_opinion(
    rosa, office, visit, site
):
    page, face = rosa.page, face_named(office, "North 4")
    page.add_init_script(COUNT_FRAMES)
    page.goto(f"{office.mine}/3d")
    north = page.get_by_role("img", name="Up the screen")
    x, y = middle_of(settled_view(page)).tolist()
    at_first, fingers = north.get_attribute("aria-label"), Hands(rosa)
    for kind, along in (("touchStart", 0), ("touchMove", 40), ("touchMove", 80)):
        fingers.touch(kind, [{"x": x + along, "y": y}])
    fingers.touch("touchEnd", [])
    expect(north).not_to_have_attribute("aria-label", at_first)
    settled_view(page)
    turned, frames = north.get_attribute("aria-label"), page.evaluate("framesDrawn")

    reviewing = tablet.another_tab(rosa)
    reviewing.page.goto(f"{office.mine}/review/{face}")
    expect(reviewing.page.get_by_role("alert")).to_contain_text("Vein 0.6 m left of forecast")
    reviewing.page.keyboard.press("q")
    expect(reviewing.page.get_by_test_id("map-hint")).to_contain_text("left of forecast")
    assert page.evaluate("framesDrawn") == frames > 0
    assert office.requests.patch(
        f"/api/v1{office.mine}", data={"second_opinion_percent": 100}, headers=office.headers
    ).ok
    reviewing.button("Accept").click()

    expect(page.get_by_role("status", name="Version on show")).to_contain_text("Version 2")
    page.get_by_role("tab", name="Versions").click()
    expect(page.get_by_role("region", name="Version 2")).to_contain_text("Accepted: North 4")
    expect(north).to_have_attribute("aria-label", turned)
    page.get_by_role("button", name="Version 1").click()
    rosa.button("Show this version").click()
    expect(page.get_by_role("status", name="Version on show")).to_contain_text("Earlier version 1")

    # She alone had no hand in the map, so the second opinion is hers.
    ada, asked = visit(site), []
    sign_in_by_api(ada.page.context, "ada")
    ada.page.on("request", lambda request: asked.append(request.url))
    ada.page.goto(office.address(face))
    expect(ada.button("Finish")).to_be_visible()
    expect(ada.page.get_by_test_id("scale-bar")).to_be_visible()
    expect(ada.page.get_by_text(FORECAST_NOTICE)).to_have_count(0)
    assert not [url for url in asked if url.endswith("/forecast")]
