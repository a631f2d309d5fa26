"""Stations and assays are imported after a preview, and a face is placed on its photo and gets its grade."""

import pytest
from playwright.sync_api import expect

from tests.browser.office import Office
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.site import site_in
from tests.support import document, rectangle

SET_UP = f"""
from lithoface.accounts.services import create_user
from lithoface.mines.classes import create_class
from lithoface.mines.services import create_mine
create_user("ada", "Ada", {PASSWORD!r}, is_superuser=True)
mine = create_mine("Cerro Alto")
create_class(mine, "domain", "Andesite")
create_class(mine, "domain", "Vein", is_ore=True)
"""
STATIONS = "Punto;Este;Norte;Cota\nS-1;351230,5;8651230,25;4120\nS-2;8651240;351240;4120\n"
CORNERS = [(64, 48), (448, 48), (448, 336), (64, 336)]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        done = site.run("shell", "--no-imports", "--command", SET_UP)
        assert done.returncode == 0, done.stderr
        yield site.start("serve", "--no-workers")


def test_a_face_is_surveyed_and_gets_its_grade(visit, site):
    ada = visit(site)
    page, audit, office = ada.page, Audit(ada), Office(ada.page.context)
    face = office.add_face("North 1")
    marks = [{"id": "m", "kind": "sample", "points": [[400, 200]], "text": "V-1"}]
    drawn = document(rectangle(0, 0, 384, 384), rectangle(384, 0, 512, 384, class_id=2)) | {"marks": marks}
    office.call("PUT", f"faces/{face}/map", data={"version": 0, "parent": None, "document": drawn})

    page.goto(f"{office.mine}/survey/stations")
    preview(ada, "stations", STATIONS)
    expect(ada.dialog.get_by_role("row", name="S-2")).to_contain_text("swapped")
    audit.check("Preview", ada.dialog, within="[role=dialog]")
    assert office.call("GET", "survey/stations")["count"] == 0
    ada.complete_dialog("Store 1 row")
    expect(page.get_by_role("row", name="S-1")).to_contain_text("8651230.250")
    page.get_by_role("tab", name="Assays").click()
    preview(ada, "assays", "Sample,Au (g/t)\nV-1,12.4\n")
    ada.complete_dialog("Store 1 row")

    page.get_by_role("tab", name="Face positions").click()
    page.get_by_role("link", name="North 1").click()
    expect(ada.figure("Au")).to_contain_text("With Andesite barren, the face has 3.1 g/t")
    page.get_by_label("Place it by").select_option(label="Control points")
    mark_control_points(ada)
    ada.button("Place the face").click()
    expect(ada.figure("Position")).to_contain_text("looking 0°")
    expect(page.get_by_role("row", name="Vein Ore")).to_contain_text("4.9")
    audit.check("Face", page.get_by_role("row", name="Entered"))

    page.get_by_label("Place it by").select_option(label="Point and azimuth")
    ada.fill({"Easting": "8651234", "Northing": "351234", "Elevation": "4120", "Azimuth": "90", "Width": "4,5"})
    ada.button("Place the face").click()
    expect(page.get_by_role("alert")).to_contain_text("swapped")
    ada.button("It is right: place it anyway").click()
    expect(ada.figure("Position")).to_contain_text("8651234.000 · N")
    assert not audit.findings, "\n\n".join(audit.findings)


def preview(ada, kind, table):
    ada.button(f"Import {kind}").click()
    ada.upload([{"name": "list.csv", "mimeType": "text/csv", "buffer": table.encode()}], "Choose a CSV or xlsx file")


def mark_control_points(ada):
    """A pixel is a centimetre. The first click misses, and is dragged into place."""
    photo = ada.page.get_by_role("region", name="Photo").locator("image").bounding_box()
    spots = [(photo["x"] + x * photo["width"] / 512, photo["y"] + y * photo["height"] / 384) for x, y in CORNERS]
    ada.page.mouse.click(spots[0][0] + 60, spots[0][1])
    ada.page.mouse.down()
    ada.page.mouse.move(*spots[0])
    ada.page.mouse.up()
    for spot in spots[1:]:
        ada.page.mouse.click(*spot)
    for number, (x, y) in enumerate(CORNERS, 1):
        position = {"Easting": 351_230 + x / 100, "Northing": 8_651_240, "Elevation": 4124 - y / 100}
        ada.fill({f"{axis} of point {number}": str(value) for axis, value in position.items()})
    expect(ada.page.get_by_label("Pixel x of point 1")).to_have_value("64")
