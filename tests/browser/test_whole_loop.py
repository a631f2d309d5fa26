"""From an empty site to its KPIs, in a browser, with real workers."""

import re

import pytest
from playwright.sync_api import expect
from shapely import Polygon

from lithoface.demo.generator import DOMAINS
from tests.browser.visitor import photo
from tests.generated import face_jpeg, write_labelme

MINE = "Cerro Alto"
HOST, VEIN = DOMAINS[0].name, DOMAINS[1].name
REASON = "The vein is <b>wider</b> at the back."


@pytest.mark.trains
def test_a_mine_goes_from_its_first_photo_to_its_kpis(visit, site, tmp_path):
    site.start()
    set_up_the_mine(visit(site), site)

    geologist = visit(site).sign_in("gina")
    upload_good_and_bad_files(geologist)
    draw_a_map(geologist)
    imported = site.run("import", write_labelme(tmp_path / "labelled", 10), "--mine", MINE)
    assert imported.returncode == 0, imported.stderr
    train_a_model(geologist)
    correct_and_submit_a_draft(geologist)

    reviewer = visit(site).sign_in("rosa")
    reject(reviewer)
    submit_again(geologist)
    accept(reviewer)
    read_the_kpis(visit(site).sign_in("max"))


def set_up_the_mine(administrator, site):
    page = administrator.page
    page.goto("/")
    expect(page.get_by_text("Open the link that the server printed")).to_be_visible()
    administrator.set_up_site(site, MINE)
    for name in (HOST, VEIN):
        administrator.add_domain(name)
    page.get_by_role("tab", name="Object classes").click()
    expect(page.get_by_role("button", name="Retire")).to_have_count(6)
    for username, role in (("gina", "Geologist"), ("rosa", "Reviewer"), ("max", "Manager")):
        administrator.add_person(username, role)
    page.close()


def upload_good_and_bad_files(geologist):
    expect(geologist.heading("No faces yet")).to_be_visible()
    expect(geologist.page.get_by_role("navigation", name="Pages").get_by_role("link")).to_have_text(
        ["Faces", "3D", "Models", "Survey"]
    )
    geologist.fill({"Level": "1200", "Heading": "North drive"})
    geologist.upload([photo("broken.jpg", b"not a photo"), photo("first.jpg", face_jpeg(20))])
    expect(geologist.uploads.filter(has_text="first.jpg")).to_contain_text("Added")
    expect(geologist.uploads.filter(has_text="broken.jpg")).to_contain_text("JPEG")
    geologist.upload([photo("again.jpg", face_jpeg(20))])
    expect(geologist.uploads.filter(has_text="again.jpg")).to_contain_text("Duplicate of first")
    expect(geologist.faces).to_have_text([re.compile("first.*1200 · North drive")])


def draw_a_map(geologist):
    geologist.open_face("first")
    geologist.draw_polygon(HOST, [(40, 40), (300, 40), (300, 240), (40, 240)])
    geologist.draw_polygon(VEIN, [(200, 140), (400, 140), (400, 340), (200, 340)])
    geologist.draw_box("Lamp", (420, 30), (480, 90))
    geologist.page.keyboard.press("Control+z")
    assert geologist.saved_map()["objects"] == []
    geologist.page.keyboard.press("Control+Shift+z")

    saved = geologist.saved_map()
    areas = {region["class_id"]: Polygon(region["rings"][0]).area for region in saved["regions"]}
    assert areas == pytest.approx({1: 260 * 200 - 100 * 100, 2: 200 * 200}, rel=0.02)
    assert [each["box"] for each in saved["objects"]] == [pytest.approx([420, 30, 480, 90], abs=1)]


def train_a_model(geologist):
    page = geologist.page
    geologist.go_to("Models")
    expect(geologist.figure("Photos to learn from")).to_contain_text("11")
    geologist.button("Train").click()
    expect(page.get_by_role("progressbar", name="Training progress")).to_have_attribute(
        "aria-valuenow", re.compile("[1-9]")
    )
    geologist.button("Cancel").click()
    expect(page.get_by_text("The last training was cancelled.")).to_be_visible()

    model = geologist.train_first_model()
    expect(model.get_by_text("Live", exact=True)).to_be_visible()
    for measure in ("Mean IoU", "Mean Dice", "mAP@0.5"):
        expect(geologist.figure(measure)).to_contain_text(re.compile(r"[01]\.\d\d$"))
    expect(model.get_by_role("row", name=re.compile(r"[01]\.\d\d [01]\.\d\d$")).first).to_be_visible()


def correct_and_submit_a_draft(geologist):
    page = geologist.page
    geologist.go_to("Faces")
    geologist.upload([photo("second.jpg", face_jpeg(21))])
    geologist.uploads.filter(has_text="second.jpg").get_by_role("link").click()
    geologist.expect_state("Drafted")
    expect(page.get_by_text("Model draft, not signed")).to_be_visible()
    for layer in ("Domains", "Occlusions", "Confidence"):
        for is_on in (False, True):
            page.get_by_role("switch", name=layer).set_checked(is_on, force=True)
            expect(page.get_by_role("slider", name=f"Opacity of {layer}", include_hidden=True)).to_be_enabled(
                enabled=is_on
            )
    draft = geologist.saved_map()
    assert draft["regions"]

    geologist.draw_polygon(VEIN, [(100, 100), (250, 100), (180, 250)])
    geologist.draw_box("Paint mark", (300, 200), (360, 260))
    # At once, so that submitting has to save first.
    page.keyboard.press("Control+Enter")
    geologist.expect_state("In review")
    expect(geologist.button("Polygon")).to_have_count(0)
    expect(geologist.button("Accept")).to_have_count(0)
    assert len(geologist.saved_map(page.url)["objects"]) == len(draft["objects"]) + 1


def reject(reviewer):
    reviewer.open_face("second")
    reviewer.button("Reject").click()
    reviewer.dialog.get_by_label("Another reason").check()
    reviewer.button("Reject and send back").click()
    expect(reviewer.dialog).to_contain_text("Say what needs to change.")
    reviewer.complete_dialog("Reject and send back", {"Details": REASON})
    expect(reviewer.heading("Nothing to review")).to_be_visible()


def submit_again(geologist):
    geologist.go_to("Faces")
    geologist.page.get_by_role("navigation", name="States").get_by_role("link", name="Rejected").click()
    expect(geologist.faces).to_have_count(1)
    geologist.open_face("second")
    expect(geologist.page.get_by_role("alert").filter(has_text="Rejected by rosa")).to_contain_text(REASON)
    geologist.draw_polygon(VEIN, [(80, 60), (280, 60), (180, 280)])
    geologist.button("Submit for review").click()
    geologist.expect_state("In review")


def accept(reviewer):
    reviewer.page.reload()
    reviewer.open_face("second")
    reviewer.button("Accept").click()
    expect(reviewer.heading("Nothing to review")).to_be_visible()
    reviewer.go_to("Faces")
    reviewer.open_face("second")
    reviewer.expect_state("Accepted")
    expect(reviewer.page.get_by_text("Model draft, not signed")).to_have_count(0)
    expect(reviewer.button("Revise")).to_be_visible()


def read_the_kpis(manager):
    expect(manager.figure("Acceptance rate")).to_have_text(re.compile("50%1 accepted, 1 rejected"))
    expect(manager.figure("Cycle time, median")).to_have_text(re.compile(r"\d+ (s|min)of 1 face"))
    expect(manager.figure("First-pass rate")).to_contain_text("0%of 1 face")
    # The days with no decision have no point at all.
    for chart, points in (("Acceptance rate", 1), ("Mapping-cycle time", 2)):
        expect(manager.page.get_by_role("figure", name=chart).locator(".recharts-line-dot")).to_have_count(points)
    manager.go_to("Faces")
    expect(manager.faces).to_have_count(12)
    expect(manager.button("Choose photos")).to_have_count(0)
