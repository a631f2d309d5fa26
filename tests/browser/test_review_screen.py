"""Two reviewers work through a queue, and a geologist reads what came back."""

import numpy as np
from playwright.sync_api import expect

from tests.browser import awaiting_review
from tests.browser.furnished import furnish
from tests.browser.hands import Hands
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.generated import SIZE
from tests.site import wait_for

COMMENT = "The vein is <b>wider</b> here."


def test_a_queue_is_reviewed_from_the_keyboard(visit, site):
    furnish(site, PASSWORD, awaiting_review.fill)
    rosa = visit(site.start("serve", "--no-workers"))
    audit = Audit(rosa)
    rosa.sign_in("rosa")
    look_at_the_riskiest(rosa, audit)
    pin_a_comment_and_reject(rosa, audit)
    correct_and_accept(rosa)
    be_overtaken(rosa, visit(site).sign_in("raul"))
    read_the_comment(visit(site).sign_in("gina"))
    assert not audit.findings, "\n\n".join(audit.findings)


def name_on_show(reviewer):
    expect(reviewer.button("Accept")).to_be_enabled()
    return reviewer.page.get_by_role("heading", level=1).inner_text()


def look_at_the_riskiest(rosa, audit):
    page, hands = rosa.page, Hands(rosa)
    expect(rosa.faces.first).to_contain_text("risky")
    expect(rosa.faces.first).to_contain_text("Low confidence on")
    audit.check("The queue", rosa.faces)
    page.get_by_role("link", name="Start reviewing").click()
    expect(page.get_by_text("The geologist changed")).to_be_visible()
    expect(page.get_by_role("region", name="The face before: first")).to_be_visible()
    audit.check("The review screen", page.get_by_role("region", name="The face after: third"))

    hands.press("h")
    wait_for(lambda: rosa.canvas.get_attribute("data-photo-shown") == "preview")
    clean = hands.seen(SIZE)
    hands.press("h", "z")

    def is_mapped_only_on_the_right():
        differs = np.abs(hands.seen(SIZE) - clean).mean(axis=(0, 2))
        return differs[:200].max() < 1 < differs[300:].min()

    wait_for(is_mapped_only_on_the_right)
    hands.press("z", "q")
    hint = page.get_by_test_id("map-hint")
    expect(hint).to_contain_text("The model doubted this")
    expect(page.get_by_role("switch", name="Confidence")).to_be_checked()
    for _ in range(int(hint.inner_text().split(":")[0].split()[-1]) - 1):
        hands.press("q")
    expect(hint).to_contain_text("Mesh is flagged for review.")
    assert 0 < rosa.on_screen((90, 55))[0] - rosa.canvas.bounding_box()["x"] < rosa.canvas.bounding_box()["width"]
    hands.press("q")


def pin_a_comment_and_reject(rosa, audit):
    hands = Hands(rosa)
    hands.view()
    hands.press("i")
    hands.click((250, 200))
    rosa.complete_dialog("Pin it", {"Comment": COMMENT})
    rosa.page.reload()
    expect(rosa.page.get_by_text(COMMENT)).to_be_visible()
    expect(rosa.button("Accept")).to_be_disabled()
    hands.press("n")
    rosa.button("Reject and send back").click()
    audit.check("Rejecting", rosa.dialog.get_by_text("Choose a reason."), within="[role=dialog]")
    rosa.dialog.get_by_label("A contact is in the wrong place").check()
    rosa.complete_dialog("Reject and send back")
    expect(rosa.heading("risky")).to_have_count(0)


def correct_and_accept(rosa):
    name, address = name_on_show(rosa), rosa.page.url.replace("/review/", "/faces/")
    rosa.page.keyboard.press("c")
    rosa.draw_box("Lamp", (300, 200), (360, 260))
    rosa.page.keyboard.press("Control+Enter")
    expect(rosa.heading(name)).to_have_count(0)
    assert [each["box"][0] // 10 for each in rosa.saved_map(address)["objects"]] in ([29], [30])


def be_overtaken(rosa, raul):
    name = name_on_show(rosa)
    face = rosa.page.url.rsplit("/", 1)[1]
    # The next face is fetched ahead, so it shows although the server no longer gives any map.
    with raul.page.expect_request_finished(lambda request: request.url.endswith("/map") and face not in request.url):
        raul.open_face(name)
    name_on_show(raul)
    raul.page.wait_for_timeout(500)
    raul.page.route("**/map", lambda route: route.abort())
    raul.page.keyboard.press("y")
    expect(raul.heading(name)).to_have_count(0)
    last = name_on_show(raul)

    rosa.page.keyboard.press("y")
    expect(rosa.page.get_by_role("alert").filter(has_text="Raul has already accepted this map")).to_be_visible()
    rosa.button("Go on").click()
    expect(rosa.heading(last)).to_be_visible()
    name_on_show(rosa)
    rosa.page.keyboard.press("y")
    expect(rosa.heading("Nothing to review")).to_be_visible()


def read_the_comment(gina):
    gina.open_face("risky")
    rejection = gina.page.get_by_role("alert", name="Rejected by Rosa")
    expect(rejection).to_contain_text("A contact is in the wrong place")
    expect(rejection.get_by_role("listitem")).to_have_text([COMMENT])
    gina.page.keyboard.press("q")
    expect(gina.page.get_by_test_id("map-hint")).to_have_text(f"1 of 1: {COMMENT}")
    Hands(gina).view()
    frame = gina.canvas.bounding_box()
    assert abs(gina.on_screen((250, 200))[0] - frame["x"] - frame["width"] / 2) < 10
