"""No network, a lost answer, a second person, an expired sign-in, a closed tab and a restart lose no work."""

import re
import socket
import time
from types import SimpleNamespace

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser import tablet
from tests.browser.conftest import PLAIN_HOST
from tests.browser.furnished import furnish
from tests.browser.office import ANDESITE, BRECCIA, VEIN, Office, new_jpeg, sign_in_by_api
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD, photo
from tests.site import site_in, wait_for
from tests.support import photo_bytes

LEFT = [(40, 40), (200, 40), (120, 200)]
RIGHT = [(300, 40), (460, 40), (380, 200)]


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with site_in(tmp_path_factory.mktemp("site")) as site:
        furnish(site, PASSWORD)
        site.url = site.environment["LITHOFACE_URL"] = f"http://{PLAIN_HOST}:{port}"
        yield serve(site)


def serve(site):
    site.start("serve", "--no-workers")
    site.url = site.url.replace(PLAIN_HOST, "127.0.0.1")
    return site


@pytest.fixture(scope="module")
def office(chromium, site):
    office = Office(chromium.new_context(base_url=site.url))
    for username in ("gina", "gus"):
        office.call("POST", "people", data={"username": username, "password": PASSWORD, "role": "geologist"})
    return office


@pytest.fixture
def gina(visit, site, office):
    gina = visit(site)
    sign_in_by_api(gina.page.context, "gina")
    return gina


@pytest.fixture
def face(gina, office, request):
    """A new face, which Gina has open."""
    face = office.add_face(request.node.name[:30])
    tablet.open_installed(gina, office.address(face))
    gina.expect_state("Uploaded")
    return face


def draw_offline(visitor, domain, points):
    visitor.draw_polygon(domain, points)
    expect(visitor.autosave).to_have_text("Saved on this device")


def expect_synced(visitor):
    expect(tablet.sync_status(visitor)).to_have_text("Synced")


def sign_in_here(visitor, username):
    visitor.fill({"Username": username, "Password": PASSWORD})
    visitor.button("Sign in").click()


def test_a_shift_on_a_hanging_link_reaches_the_server_exactly_once(gina, office, site):
    before, known = (office.add_face(name, level="900", heading="South") for name in ("before", "known"))
    tablet.open_installed(gina, "/")
    gina.page.get_by_role("checkbox", name="Select known").click()
    gina.button("Keep for offline").click()
    expect(gina.page.get_by_text("1 face kept on this device.")).to_be_visible()
    cached = [url.split("/faces/")[1] for url in tablet.cached_photos(gina)]
    assert {f"{known}/photo/preview", f"{before}/photo/preview"} <= set(cached)
    assert f"{known}/features" not in cached, "No worker has computed them."

    with tablet.hanging(site):
        gina = tablet.cold_start(gina, f"{office.mine}/faces?state=rejected")
        kept = tablet.listed(gina, "Kept on this device")
        expect(kept).to_have_text([re.compile("known")])
        expect(kept.locator("img")).not_to_have_js_property("naturalWidth", 0)
        kept.click()
        draw_offline(gina, "Vein", LEFT)
        gina.button("Submit for review").click()
        expect(gina.button("Keep drawing")).to_be_visible()
        gina.go_to("Faces")
        gina.upload(photo("underground.jpg", new_jpeg()), button="Take photo")
        draw_offline(gina, "Andesite", LEFT)
        gina.page.reload()
        draw_offline(gina, "Vein", RIGHT)
        expect(tablet.sync_status(gina)).to_have_text("No network, 2 to send")

    expect_synced(gina)
    [made] = office.named("underground")
    assert gina.page.url.endswith(made["id"])
    assert (office.domains(made["id"]), office.events(made["id"])) == ([ANDESITE, VEIN], ["uploaded"])
    assert (office.domains(known), office.events(known)) == ([VEIN], ["uploaded", "submitted"])
    gina.button("Undo").click()
    assert [region["class_id"] for region in gina.saved_map()["regions"]] == [ANDESITE]


def test_a_late_submission_tells_when_its_work_began_before_a_reload(gina, face, site):
    gina.draw_polygon("Vein", LEFT)
    expect(gina.autosave).to_have_text("Saved")
    drawn_at = time.monotonic()
    gina.page.reload()
    gina.expect_state("Uploaded")
    tablet.cut_network(gina)
    gina.button("Submit for review").click()
    expect(gina.button("Keep drawing")).to_be_visible()
    seconds_since = time.monotonic() - drawn_at
    tablet.restore_network(gina)
    gina.expect_state("In review")
    event = f"e = Event.objects.get(face={face!r}, kind='submitted')"
    told = site.run("shell", "-v0", "-c", f"{event}; print((e.at - e.began_at).total_seconds(), e.hands_on_seconds)")
    span, hands_on = map(float, told.stdout.split())
    assert span > seconds_since
    assert 0 < hands_on < span


def test_lost_answers_with_two_tabs_open_make_nothing_twice(gina, office):
    lost = set()

    def lose_each_first_answer(route):
        if route.request.method == "GET" or route.request.url in lost:
            return route.fallback()
        lost.add(route.request.url)
        if route.request.url.endswith("/faces"):
            # Playwright cannot see a file in a request's body, so the office sends the same upload.
            office.add_face("lost", taken, id=gina.page.url.rsplit("/", 1)[1])
        else:
            route.fetch()
        return route.abort()

    taken = new_jpeg()
    tablet.open_installed(gina, "/")
    second_tab = tablet.another_tab(gina)
    second_tab.page.goto(f"{office.mine}/models")
    expect_synced(second_tab)
    tablet.cut_network(gina)
    gina.upload(photo("lost.jpg", taken), button="Take photo")
    draw_offline(gina, "Vein", LEFT)
    gina.button("Submit for review").click()
    expect(tablet.sync_status(second_tab)).to_contain_text("1 to send")
    gina.page.context.route(re.compile(r"/api/.*/(faces|map|submit)$"), lose_each_first_answer)
    tablet.restore_network(gina)

    gina.expect_state("In review")
    expect_synced(second_tab)
    [made] = office.named("lost")
    assert len(lost) == 3
    assert office.events(made["id"]) == ["uploaded", "submitted"]
    assert office.call("GET", f"faces/{made['id']}/map")["version"] == 2


def test_two_people_on_one_face_are_offered_both_versions_and_neither_is_destroyed(gina, face, office, visit, site):
    gus = visit(site)
    sign_in_by_api(gus.page.context, "gus")
    audit = Audit(gus)
    gus.page.goto(office.address(face))
    gus.expect_state("Uploaded")
    gina.draw_polygon("Andesite", LEFT)
    gina.saved_map()

    gus.draw_polygon("Vein", RIGHT)
    gus.button("Compare and choose").click()
    expect(gus.figure("The current map")).to_contain_text("gina")
    expect(gus.figure("Your version")).to_contain_text("gus")
    audit.check("Versions", gus.figure("Your version").get_by_role("img"), within="[role=dialog]")
    assert (office.domains(face), audit.findings) == ([ANDESITE], [])
    gus.complete_dialog("Use this one")
    expect_synced(gus)
    assert office.domains(face) == [VEIN]

    gus.button("1 other version").click()
    expect(gus.figure("Another version")).to_contain_text("gina")
    gus.complete_dialog("Use this one")
    assert office.domains(face) == [ANDESITE]


def test_a_closed_tabs_work_syncs_from_another_page_and_meets_an_accepted_map(gina, face, office):
    tablet.cut_network(gina)
    draw_offline(gina, "Vein", LEFT)
    gina = tablet.cold_start(gina, f"{office.mine}/models")
    office.map_and_accept(face)
    tablet.restore_network(gina)

    expect(gina.page.get_by_role("alert").filter(has_text="changed somewhere else")).to_be_visible()
    tablet.sync_status(gina).filter(has_text="Needs attention").click()
    gina.dialog.get_by_role("link", name="Choose a version").click()
    gina.expect_state("Accepted")
    assert office.domains(face) == [BRECCIA]
    gina.button("Compare and choose").click()
    gina.complete_dialog("Use this one")
    gina.expect_state("Reopened")
    assert office.domains(face) == [VEIN]


def test_an_expired_sign_in_and_a_server_restart_lose_no_drawing(gina, face, office, site):
    site.stop()
    draw_offline(gina, "Vein", LEFT)
    gina.page.context.clear_cookies()
    serve(site)
    expect(gina.dialog).to_contain_text("Sign in again")
    assert office.domains(face) == []
    gina.complete_dialog("Sign in", {"Password": PASSWORD})
    expect_synced(gina)
    assert office.domains(face) == [VEIN]
    expect(gina.button("Undo")).to_be_enabled()


def test_the_next_person_at_a_tablet_neither_sees_nor_sends_the_last_ones_work(gina, face, office):
    wait_for(lambda: any(f"{face}/photo/thumbnail" in url for url in tablet.cached_photos(gina)), 60)
    tablet.cut_network(gina)
    draw_offline(gina, "Vein", LEFT)
    gina.button("Account: gina").click()
    gina.page.get_by_role("menuitem", name="Sign out").click()
    expect(gina.page.get_by_text("Your work on 1 face has not reached the server.")).to_be_visible()
    gina.button("Sign out").click()
    expect(gina.heading("Sign in")).to_be_visible()
    assert tablet.cached_photos(gina) == []

    tablet.restore_network(gina)
    wait_for(lambda: gina.page.request.get("/api/v1/mines").status == 401, 60)
    gus = gina
    sign_in_here(gus, "gus")
    expect_synced(gus)
    tablet.cut_network(gus)
    expect(gus.page.get_by_text("no face is kept on this device")).to_be_visible()
    tablet.restore_network(gus)
    expect_synced(gus)
    gus.button("Account: gus").click()
    gus.page.get_by_role("menuitem", name="Sign out").click()
    expect(gina.heading("Sign in")).to_be_visible()
    assert office.domains(face) == []
    sign_in_here(gina, "gina")
    wait_for(lambda: office.domains(face) == [VEIN], 60)


def test_photos_added_offline_get_the_servers_size_or_its_reason(gina, office):
    def turned(orientation):
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        return photo(f"turned-{orientation}.jpg", new_jpeg((96, 64), exif=exif))

    twin = new_jpeg()
    original = office.add_face("original", twin)
    tablet.open_installed(gina, "/")
    tablet.cut_network(gina)
    gina.upload(photo("twin.jpg", twin), button="Take photo")
    draw_offline(gina, "Vein", LEFT)
    gina.go_to("Faces")
    gina.upload(photo("strip.jpg", new_jpeg((512, 12))), button="Take photo")
    draw_offline(gina, "Vein", [(40, 0), (200, 0), (120, 12)])
    gina.go_to("Faces")
    scan = {"name": "scan.tif", "mimeType": "image/tiff", "buffer": photo_bytes(format="TIFF")}
    gina.upload([*map(turned, range(1, 9)), scan])
    expect(gina.page.get_by_text("0 added, 9 kept on this device")).to_be_visible()
    sizes = {each["id"]: each.get("size") for each in tablet.journal(gina, "newFaces")}

    tablet.restore_network(gina)
    expect(tablet.listed(gina, "Not yet on the server")).to_have_text([re.compile("Each side needs at least 16")])
    photos = {face["id"]: face["photo"] for face in office.named("turned")}
    assert len(photos) == 8
    assert all(sizes[id] == {side: each[side] for side in ("width", "height")} for id, each in photos.items())
    assert (len(office.named("scan")), office.named("twin"), office.domains(original)) == (1, [], [VEIN])
    tablet.listed(gina, "Not yet on the server").click()
    expect(gina.page.get_by_text("The server refused this photo")).to_be_visible()
    expect(gina.page.get_by_test_id("unmapped-share")).not_to_contain_text("100%")


def test_plain_http_says_that_it_needs_https_and_still_keeps_a_closed_tabs_work(visit, site, office):
    face = office.add_face("plain")
    gina = visit(SimpleNamespace(url=site.environment["LITHOFACE_URL"])).sign_in("gina")
    expect(gina.page.get_by_role("alert")).to_contain_text("only over HTTPS")
    gina.page.goto(office.address(face))
    gina.expect_state("Uploaded")
    tablet.cut_network(gina)
    draw_offline(gina, "Vein", LEFT)
    tab = tablet.another_tab(gina)
    gina.page.close()
    tablet.restore_network(tab)
    assert office.domains(face) == []
    tab.page.goto("/")
    wait_for(lambda: office.domains(face) == [VEIN], 60)
