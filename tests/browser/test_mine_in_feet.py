"""A site with no workers, whose grid has just been changed to feet."""

import re

from playwright.sync_api import expect

from tests.browser import placed
from tests.browser.furnished import furnish
from tests.browser.hands import Hands
from tests.browser.office import Office
from tests.browser.visitor import PASSWORD


def test_measures_are_in_the_grids_units_and_a_model_that_waits_for_a_worker_says_so(site, visit):
    furnish(site, PASSWORD, placed.fill)
    ada = visit(site.start("serve", "--no-workers"))
    page, office = ada.page, Office(ada.page.context)
    office.call("PATCH", "survey/conventions", data={"units": "feet"})

    # The face keeps its numbers: it is now 4 ft by 3 ft.
    face = office.address(office.named("North 1")[0]["id"])
    page.goto(face)
    vein = page.get_by_role("region", name="Domains list").get_by_role("button", name="Vein")
    expect(vein).to_contain_text("0.60 ft²")
    expect(vein).to_contain_text("Apparent width 0.20 ft")
    expect(page.get_by_test_id("scale-bar")).to_have_text("0.5 ft")
    page.goto(f"{face}/survey")
    expect(page.get_by_role("columnheader", name="Area (ft²)")).to_be_visible()
    expect(page.get_by_role("row", name="Vein")).to_contain_text("0.60")

    # The face before this one is placed, so its form opens on the advance.
    page.goto(f"{office.address(office.add_face('North 5', level='4200', heading='North'))}/survey")
    ada.fill({"Advance": "10"})
    ada.button("Place the face").click()
    expect(ada.figure("Position")).to_contain_text(f"N\u00a0{placed.NORTHING + 22:.3f}")
    # It is as wide as the one before. An outline round half of the photo's width takes up that width at once.
    page.get_by_role("link", name="Open the face").click()
    hands = Hands(ada)
    ada.button("Face outline").click()
    hands.click((128, 64), (384, 64), (384, 256), (128, 256))
    hands.press("Enter", "f")
    expect(page.get_by_role("button", name="Andesite")).to_contain_text(re.compile(r"1(1\.9|2\.0)\d ft²"))

    page.goto(f"{office.mine}/3d")
    expect(page.get_by_role("status", name="Version on show")).to_contain_text("Waiting for a worker")
    expect(page.get_by_text("The service that builds the model is not running.")).to_be_visible()
    expect(page.get_by_text("Interpolated, up to 13 ft from one")).to_be_visible()
