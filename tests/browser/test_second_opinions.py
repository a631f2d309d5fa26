"""Ada maps and accepts faces. Sam, the only other geologist, is asked for a second opinion of each."""

import pytest
from playwright.sync_api import expect

from tests.browser import tablet
from tests.browser.furnished import furnish
from tests.browser.office import BRECCIA, Office, csrf_header, sign_in_by_api
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.site import site_in
from tests.support import document, rectangle

SPECK = [(20, 20), (80, 20), (50, 80)]
# The accepted map is breccia from (0, 0) to (300, 300).
MOST_OF_IT = [(10, 10), (400, 10), (400, 280), (10, 280)]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        furnish(site, PASSWORD)
        yield site.start("serve", "--no-workers")


@pytest.fixture(scope="module")
def office(chromium, site):
    office = Office(chromium.new_context(base_url=site.url))
    office.call("POST", "people", data={"username": "sam", "password": PASSWORD, "role": "geologist"})
    settings = {"second_opinion_percent": 100}
    assert office.requests.patch(f"/api/v1{office.mine}", data=settings, headers=office.headers).ok
    return office


@pytest.fixture
def sam(visit, site, office):
    sam = visit(site)
    sign_in_by_api(sam.page.context, "sam")
    return sam


def accepted_face(office, name):
    face = office.add_face(name, level="1200", heading="North")
    office.map_and_accept(face)
    return face


def finish(visitor):
    visitor.button("Finish").click()
    visitor.complete_dialog("Finish and compare")


def test_an_opinion_is_drawn_blind_outlasts_the_network_and_is_compared(sam, office):
    audit, face = Audit(sam), accepted_face(office, "North 12")
    tablet.open_installed(sam, f"{office.mine}/faces")
    audit.check("Faces", tablet.listed(sam, "For your second opinion"))
    sam.open_face("North 12")
    audit.check("The bare photo", sam.button("Finish"))

    sam.draw_polygon("Breccia", SPECK)
    finish(sam)
    expect(sam.page.get_by_role("alert").filter(has_text="not finished")).to_contain_text("Too little of the face")

    sam.page.context.set_offline(True)
    sam.draw_polygon("Breccia", MOST_OF_IT)
    expect(sam.autosave).to_have_text("Saved on this device")
    sam.page.reload()
    finish(sam)
    expect(sam.button("Keep drawing")).to_be_visible()
    tablet.restore_network(sam)

    audit.check("Both maps", sam.page.get_by_role("img", name="Second opinion by sam"))
    expect(sam.figure("People's IoU")).to_contain_text("1.00")
    expect(sam.figure("Ground compared")).to_contain_text("87%")
    sam.page.get_by_role("link", name="All second opinions").click()
    audit.check("Second opinions", sam.page.get_by_role("row", name="North 12").filter(has_text="1.00"))
    assert not audit.findings, "\n\n".join(audit.findings)

    # The journal still holds the opinion, which must not pass for a drawing of the face.
    sam.page.goto(office.address(face))
    sam.button("Revise").click()
    sam.complete_dialog("Start revising", {"Reason": "A second look"})
    expect(sam.page.get_by_role("region", name="Domains list")).to_contain_text("46%")
    assert office.domains(face) == [BRECCIA]


def test_a_drawing_from_another_device_is_not_overwritten_unasked_and_declining_lifts_the_blind(sam, office):
    face = accepted_face(office, "North 13")
    sam.page.goto(office.address(face))
    expect(sam.button("Finish")).to_be_visible()
    address = sam.page.url.replace("/mines/", "/api/v1/mines/")
    elsewhere = {"version": 0, "drawing": face, "step": 1, "document": document(rectangle(0, 0, 9, 9))}
    assert sam.page.request.put(address, data=elsewhere, headers=csrf_header(sam.page.context)).ok

    sam.draw_polygon("Breccia", SPECK)
    sam.button("Save this drawing instead").click()
    expect(sam.autosave).to_have_text("Saved")
    assert [region["class_id"] for region in sam.page.request.get(address).json()["document"]["regions"]] == [BRECCIA]

    sam.button("Decline").click()
    sam.complete_dialog("Decline")
    sam.open_face("North 13")
    sam.expect_state("Accepted")
