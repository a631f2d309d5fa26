"""Exports from the page, made by a real worker."""

import zipfile

from django.conf import settings
from playwright.sync_api import expect
from pypdf import PdfReader

from lithoface.accounts.services import create_user
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind
from lithoface.mines.services import create_mine
from tests.browser.furnished import furnish
from tests.browser.visitor import PASSWORD
from tests.exports.drive import Drive
from tests.support import Person


def two_faces(password):
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto", allows_self_review=True)
    for name in ("Andesite", "Vein", "Breccia"):
        create_class(mine, ClassKind.DOMAIN, name)
    ada = Person(create_user("ada", "Ada Admin", password, is_superuser=True), mine)
    drive = Drive(mine, ada, ada)
    drive.face("Placed")
    drive.face("Unplaced", north=None)


def download(visitor, link):
    with visitor.page.expect_download() as started:
        link.click()
    return started.value


def test_a_face_gives_its_sheet_and_its_heading_an_archive(visit, site):
    furnish(site, PASSWORD, two_faces)
    ada = visit(site.start()).sign_in("ada")
    page = ada.page
    ada.go_to("Faces")
    ada.open_face("Unplaced")
    ada.button("Face sheet and exports").click()
    sheet = download(ada, page.get_by_role("menuitem", name="Face sheet (PDF)"))
    assert "NOT PLACED" in PdfReader(sheet.path()).pages[0].extract_text()

    ada.button("Face sheet and exports").click()
    page.get_by_role("menuitem", name="Export this face…").click()
    expect(ada.heading("No exports yet")).to_be_visible()
    ada.button("Export").click()
    newest = page.get_by_role("list", name="Your exports").get_by_role("listitem").first
    expect(newest).to_contain_text("no mapped face there has been placed")

    page.get_by_label("What to export").select_option(label="-120 · North drive")
    ada.button("Export").click()
    expect(newest).to_contain_text("1 face is not placed")
    archive = download(ada, newest.get_by_role("link", name="Download"))
    assert archive.suggested_filename == "cerro-alto-120-north-drive-csv.zip"
    assert b'"Placed"' in zipfile.ZipFile(archive.path()).read("contacts.csv")
