"""Labels from another tool, from the chooser to the faces, through a real worker."""

import subprocess

from playwright.sync_api import expect

from tests.browser.furnished import furnish
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.exchange.label_sets import labelme, polygon
from tests.site import COMMAND
from tests.support import photo_bytes


def test_a_folder_is_previewed_matched_and_imported(visit, site, tmp_path):
    corner = [[60, 0], [90, 0], [90, 30]]
    folder = labelme(
        tmp_path / "Old labels",
        polygon("ANDESITE "),
        polygon("qtz", corner),
        name="frente.jpg",
        content=photo_bytes(format="JPEG"),
    )
    labelme(
        folder / "later",
        polygon("Dacite"),
        polygon("<b>fault</b>", corner[:2], "line"),
        name="tope.jpg",
        content=photo_bytes(format="JPEG"),
    )
    labelme(folder, polygon("Dacite"), name="resized.png", imageWidth=960)
    furnish(site, PASSWORD)
    ada = visit(site.start("serve", "--no-workers"))
    audit = Audit(ada)
    ada.sign_in("ada").page.get_by_role("link", name="Import labels").click()
    audit.check("Import", ada.heading("Bring labels from another tool"))

    # The first request is lost, and the upload goes on from there.
    ada.page.route("**/files", lambda route: route.abort(), times=1)
    ada.upload(folder, "Choose a folder")
    ada.button("Try again").click()
    audit.check("Waiting", ada.page.get_by_text("waiting for a worker"))
    with subprocess.Popen([*COMMAND, "worker", "exchange"], env=site.environment) as worker:
        try:
            expect(ada.page.get_by_label("ANDESITE (areas)").locator(":checked")).to_have_text("Andesite")
            ada.page.get_by_label("qtz (areas)").select_option(label="Vein")
            audit.check("Preview", ada.page.get_by_role("row", name="resized.png"))
            ada.button("Import 2 photos").click()
            audit.check("Report", ada.page.get_by_text("New classes: Dacite"))
        finally:
            worker.terminate()
    expect(ada.figure("Areas")).to_contain_text("3")
    left_out = ada.page.get_by_role("table", name="What did not come in")
    expect(left_out).to_contain_text("drawn at 960 x 64 pixels")
    expect(left_out).to_contain_text('"<b>fault</b>"')
    ada.page.get_by_role("link", name="See the faces").click()
    ada.open_face("tope")
    ada.expect_state("Accepted")
    expect(ada.page.get_by_text("Dacite").first).to_be_visible()
    assert audit.findings == []
