"""From a handful of photos with a mine's own names to faces that are filed, found and submitted."""

import re

from playwright.sync_api import expect

from tests.browser.furnished import furnish
from tests.browser.visitor import PASSWORD, photo
from tests.support import photo_bytes


def test_faces_are_filed_by_their_names_found_and_handled_together(visit, site):
    furnish(site, PASSWORD)
    ada = visit(site.start("serve", "--no-workers")).sign_in("ada")
    for step in (see_my_work, accept_proposals, search_and_go_back, move_a_range, submit_a_page):
        step(ada)


def follow(ada, navigation, link):
    ada.page.get_by_role("navigation", name=navigation).get_by_role("link", name=link).click()


def expect_faces(ada, *names):
    expect(ada.faces).to_have_text([re.compile(f"^{name}") for name in names])


def see_my_work(ada):
    expect(ada.page.get_by_role("list", name="Waiting for you").get_by_role("link").first).to_contain_text("Rejected")
    follow(ada, "Views", "My work")
    expect_faces(ada, "rejected", "new", "drawn", "submitted", "accepted")
    follow(ada, "Views", "Whole mine")


def accept_proposals(ada):
    files = ("Nv 450 - Galería 3 - frente 10", "NV450_GALERIA-3_F009", "L1200_north_F2", "IMG_20250104_101500")
    ada.upload([photo(f"{name}.jpg", photo_bytes(format="JPEG")) for name in files])
    expect(ada.faces).to_have_count(9)
    follow(ada, "Levels and headings", "No heading")
    expect_faces(ada, "IMG.*4 Jan 2025", "NV450", "Nv 450")
    ada.button("Move to 450 · Galería 3").click()
    expect_faces(ada, "IMG", "NV450")
    ada.page.get_by_role("checkbox", name="Select page").click()
    ada.button("Accept 1 proposal").click()
    expect_faces(ada, "IMG")
    follow(ada, "Levels and headings", "All levels")


def search_and_go_back(ada):
    search = ada.page.get_by_role("searchbox")
    search.press_sequentially("GALERÍA")
    expect_faces(ada, "NV450.*Face 9", "Nv 450.*Face 10")
    ada.page.reload()
    expect(search).to_have_value("GALERÍA")
    ada.page.go_back()
    expect(search).to_have_value("")
    expect(ada.faces).to_have_count(9)


def move_a_range(ada):
    ada.page.get_by_role("checkbox", name="Select submitted").click()
    ada.page.get_by_role("checkbox", name="Select IMG").click(modifiers=["Shift"])
    ada.page.get_by_role("checkbox", name="Select new").click()
    ada.page.get_by_role("checkbox", name="Select L1200").click(modifiers=["Shift"])
    expect(ada.page.get_by_role("region", name="Selected faces")).to_contain_text("6 selected")
    ada.button("Move to a heading").click()
    for label, name in (("Level", "900"), ("Heading", "Ramp")):
        ada.dialog.get_by_label(label, exact=True).fill(name)
    ada.complete_dialog("Move 6 faces")
    follow(ada, "Levels and headings", "Ramp")
    ada.button("Name it Ramp 3").click()
    expect_faces(ada, "L1200", "Ramp 3", "accepted", "drawn", "new", "submitted")


def submit_a_page(ada):
    follow(ada, "States", "Uploaded")
    expect(ada.faces).to_have_count(4)
    ada.page.get_by_role("checkbox", name="Select page").click()
    ada.button("Submit for review").click()
    ada.button("Submit 4 maps").click()
    expect(ada.dialog).to_contain_text("1 map submitted for review.")
    expect(ada.dialog.get_by_role("link")).to_contain_text(["The map is empty."] * 3)
    expect_faces(ada, "L1200", "Ramp 3", "new")
