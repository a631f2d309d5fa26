"""A map is compared, superseded and withdrawn, and its author hears of it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.office import Office, sign_in_by_api
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD
from tests.site import site_in


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        root = str(Path(__file__).parents[2])
        code = f"import sys; sys.path.append({root!r}); from tests.browser.storied import fill; fill({PASSWORD!r})"
        done = site.run("shell", "--no-imports", "--command", code)
        assert done.returncode == 0, done.stderr
        yield site.start("serve", "--no-workers")


def test_a_map_is_compared_superseded_and_withdrawn_and_its_author_is_told(visit, site):
    ada, gina = visit(site), visit(site)
    adas, ginas = Audit(ada), Audit(gina)
    sign_in_by_api(gina.page.context, "gina")
    gina.page.set_viewport_size({"width": 768, "height": 1024})

    reads_the_inbox_and_compares(gina, ginas)
    starts_to_supersede(gina)
    accepts_and_withdraws(ada, adas, gina.page.url)
    maps_again(gina, ginas)
    sets_an_address(ada, gina)

    assert not adas.findings + ginas.findings, "\n\n".join(adas.findings + ginas.findings)


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def entries(visitor):
    return visitor.page.get_by_role("list", name="Inbox").locator("> li")


def reads_the_inbox_and_compares(gina, audit):
    page = gina.page
    page.goto("/")
    expect(link(gina, "Inbox, 1 unread")).to_be_in_viewport(ratio=1)
    link(gina, "Inbox, 1 unread").click()
    expect(entries(gina)).to_contain_text(["Corrected and accepted by Ada", "Dealt with"])
    audit.check("Inbox", entries(gina))
    link(gina, "See the correction").click()
    expect(link(gina, "Inbox")).to_be_visible()
    expect(gina.figure("Ground changed")).to_contain_text("0.0%")
    expect(page.get_by_role("row", name="New")).to_contain_text("Mesh")
    events = page.get_by_role("region", name="Events")
    for words in ("A contact is in the wrong place", "<b>Further east</b>", "It was 5 Jan 2026, 08:30."):
        expect(events).to_contain_text(words)
    expect(gina.button("Withdraw")).to_have_count(0)

    page.get_by_role("combobox", name="Before").select_option(label="1 · Submitted map")
    expect(page).to_have_url(re.compile(r"/history\?before=1&after=3$"))
    page.reload()
    expect(gina.figure("Ground changed")).to_contain_text("12.5%")
    expect(page.get_by_role("row", name="Andesite").get_by_role("cell")).to_have_text(["Andesite", "41.7%", "54.2%"])
    expect(gina.figure("After")).to_contain_text("Stands")
    highlight = page.get_by_role("img", name="What changed").locator("image").last.get_attribute("href")
    assert page.request.get(highlight).headers["content-type"] == "image/png"
    audit.check("History", page.get_by_role("img", name="1 · Submitted map").get_by_text("1"))


def starts_to_supersede(gina):
    link(gina, "Open the face").click()
    gina.button("Revise").click()
    gina.button("Start revising").click()
    expect(gina.dialog).to_contain_text("Give the reason.")
    gina.complete_dialog("Start revising", {"Reason": "The assays came."})
    gina.button("Submit for review").click()
    gina.expect_state("In review")


def accepts_and_withdraws(ada, audit, face_url):
    office, face = Office(ada.page.context), face_url.rsplit("/", 1)[1]
    office.call("POST", f"faces/{face}/accept", data={"revision": office.call("GET", f"faces/{face}/map")["parent"]})
    ada.page.goto(face_url)
    ada.button("Withdraw").click()
    audit.check("Withdraw", ada.dialog, within="[role=dialog]")
    ada.complete_dialog("Withdraw the map", {"Reason": "This is the south drive."})
    ada.expect_state("Withdrawn")
    link(ada, "History").click()
    expect(ada.figure("Before")).to_contain_text(re.compile("Superseded.*Why: The assays came."))
    expect(ada.figure("After")).to_contain_text(re.compile("Withdrawn.*Why: This is the south drive."))


def maps_again(gina, audit):
    gina.page.reload()
    audit.check("A withdrawn face", gina.page.get_by_text("This is the south drive."), within=".mantine-Alert-root")
    gina.button("Map again").click()
    gina.complete_dialog("Start mapping")
    gina.expect_state("Reopened")
    link(gina, "Inbox, 1 unread").click()
    expect(entries(gina).first).to_contain_text("Withdrawn by Ada")
    gina.button("Mark as read").click()
    expect(link(gina, "Inbox")).to_be_visible()


def sets_an_address(ada, gina):
    ada.go_to("Administration")
    ada.page.get_by_role("tab", name="People").click()
    ada.button("Add address: e-mail for Gina").click()
    expect(ada.dialog).to_contain_text("This site sends no e-mail")
    ada.complete_dialog("Save", {"E-mail address": "gina@mine.test"})
    gina.page.reload()
    gina.button("Your e-mail address").click()
    expect(gina.dialog.get_by_role("textbox")).to_have_value("gina@mine.test")
