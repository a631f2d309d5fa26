"""What happens around the main path: half-drawn polygons, failed drafts, folders of photos."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor, photo
from tests.generated import face_jpeg
from tests.site import site_in
from tests.support import TWO_DOMAINS

LEFT = [(40, 40), (200, 40), (120, 200)]
VEIN = 2
unused_photos = map(face_jpeg, itertools.count())


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        site.start("serve", "--no-workers")
        administrator = Visitor(chromium, site.url)
        administrator.set_up_site(site, "Cerro Alto")
        for name in ("Andesite", "Vein"):
            administrator.add_domain(name)
        administrator.add_person("gina", "Geologist")
        administrator.page.context.close()
        yield site


@pytest.fixture
def gina(visit, site):
    return visit(site).sign_in("gina")


@pytest.fixture
def face_url(gina):
    """The address of a new face, which Gina has open."""
    gina.upload([photo("face.jpg", next(unused_photos))])
    gina.uploads.get_by_role("link", name="Added. Open it").click()
    gina.expect_state("Uploaded")
    return gina.page.url


def domains_in(document):
    return sorted(region["class_id"] for region in document["regions"])


def test_a_half_drawn_polygon_holds_back_submitting_and_leaving(gina, face_url):
    gina.start_polygon("Vein", LEFT)
    gina.page.keyboard.press("Control+Enter")
    expect(gina.page.get_by_text("Close or cancel the polygon")).to_be_visible()
    gina.page.get_by_role("link", name="Models").click()
    gina.complete_dialog("Stay")
    gina.button("Finish shape").click()
    assert domains_in(gina.saved_map()) == [VEIN]


def test_a_failed_draft_can_be_asked_for_again_and_loads_itself(gina, face_url):
    """The test stands in for the worker, to choose when the draft lands."""
    job = {"id": "1", "state": "failed", "message": "The disk is full."}
    draft = {"state": "drafted", "parent": "1", "drafted_by": 1, "document": TWO_DOMAINS}
    gina.page.route("**/drafting", lambda route: route.fulfill(json={"job": job}))
    gina.page.reload()
    expect(gina.page.get_by_role("alert")).to_contain_text("The disk is full.")
    job |= {"state": "queued", "has_no_worker": True}
    with gina.page.expect_request(lambda request: request.method == "POST" and request.url.endswith("/drafting")):
        gina.button("Draft again").click()
    expect(gina.page.get_by_text("The service that drafts maps is not running.")).to_be_visible()
    job |= {"state": "running", "has_no_worker": False}
    expect(gina.page.get_by_text("A draft is on its way.")).to_be_visible()

    gina.page.route("**/map", lambda route: route.fulfill(json=route.fetch().json() | draft))
    job["state"] = "done"
    gina.expect_state("Drafted")
    expect(gina.page.get_by_test_id("unmapped-share")).not_to_contain_text("100%")


def test_a_dropped_folder_goes_in_without_its_system_files(gina, tmp_path):
    folder = tmp_path / "night shift"
    (folder / "east").mkdir(parents=True)
    files = {"west.jpg": next(unused_photos), "east/east.jpg": next(unused_photos), "notes.txt": b"wet"}
    for name, data in {**files, ".DS_Store": b"x", "desktop.ini": b"x", "._west.jpg": b"x"}.items():
        (folder / name).write_bytes(data)

    expect(gina.button("Choose photos")).to_be_visible()
    browser = gina.page.context.new_cdp_session(gina.page)
    drag = {"x": 700, "y": 600, "data": {"items": [], "files": [str(folder)], "dragOperationsMask": 1}}
    browser.send("Input.dispatchDragEvent", {"type": "dragEnter", **drag})
    expect(gina.page.locator(".mantine-DropzoneFullScreen-fullScreen")).to_have_css("opacity", "1")
    for step in ("dragOver", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, **drag})
    expect(gina.page.get_by_text("2 added, 1 skipped", exact=True)).to_be_visible()

    gina.button("Clear list").click()
    gina.upload(folder, button="Choose a folder")
    expect(gina.page.get_by_text("0 added, 2 duplicates, 1 skipped", exact=True)).to_be_visible()


def test_uploads_carry_on_behind_another_page(gina):
    held = []
    gina.page.route("**/api/v1/mines/*/faces", lambda route: held.append(route))
    gina.upload([photo(f"queued-{index}.jpg", next(unused_photos)) for index in range(3)])
    gina.go_to("Models")
    expect(gina.page.get_by_role("banner")).to_contain_text("3 photos to upload")
    gina.page.unroute("**/api/v1/mines/*/faces")
    expect(gina.page.get_by_role("banner")).not_to_contain_text("to upload")
    gina.go_to("Faces")
    expect(gina.faces.filter(has_text="queued-")).to_have_count(3)


def test_signing_out_saves_the_drawing_and_ends_the_sign_in(gina, face_url):
    gina.draw_polygon("Vein", LEFT)
    gina.button("Account: gina").click()
    gina.page.get_by_role("menuitem", name="Sign out").click()
    expect(gina.heading("Sign in")).to_be_visible()
    assert gina.page.request.get("/api/v1/mines").status == 401
    assert domains_in(gina.sign_in("gina").saved_map(face_url)) == [VEIN]
