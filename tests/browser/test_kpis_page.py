"""A manager reads the history that tests/api/test_kpis.py works out by hand."""

import re
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD


def test_a_manager_filters_opens_the_faces_sets_a_target_exports_and_prints(visit, site):
    root = str(Path(__file__).parents[2])
    code = f"import sys; sys.path.append({root!r}); from tests.kpi_history import furnish; furnish({PASSWORD!r})"
    filled = site.run("shell", "--no-imports", "--command", code)
    assert filled.returncode == 0, filled.stderr
    manager = visit(site.start("serve", "--no-workers"))
    audit = Audit(manager)
    manager.sign_in("manager")
    for part in (choose_the_period, open_the_faces, set_a_target, filter_and_export, print_the_report):
        part(manager, audit)
    assert not audit.findings, "\n\n".join(audit.findings)


def choose_the_period(manager, audit):
    expect(manager.heading("No decisions in this period")).to_be_visible()
    manager.page.get_by_role("combobox", name="Period").select_option(label="Custom dates")
    manager.fill({"First day": "2026-04-03", "Last day": "2026-04-06"})
    expect(manager.figure("Faces accepted a day")).to_contain_text("14 in all, 5 uploaded")
    manager.page.reload()
    expect(manager.figure("Acceptance rate")).to_contain_text("67%4 accepted, 2 rejected95% interval: 30% to 90%")
    expect(manager.figure("Cycle time, median")).to_contain_text("5 hof 4 faces")
    by_hand = manager.page.get_by_role("table", name="Assisted and manual").get_by_role("row", name="By hand")
    expect(by_hand).to_contain_text("Not timed")
    audit.check("KPIs", manager.page.get_by_role("figure"))


def open_the_faces(manager, audit):
    listed = manager.dialog.get_by_role("link")
    # The fourth day has no decision, and so no point.
    points = manager.page.get_by_role("figure", name="Acceptance rate").locator(".recharts-line-dot")
    expect(points).to_have_count(3)
    points.nth(1).click(force=True)
    expect(listed).to_have_text([re.compile("^resubmitted")])
    expect(manager.dialog).to_contain_text("Rejected: A contact is in the wrong place")
    manager.page.keyboard.press("Escape")
    expect(manager.dialog).to_have_count(0)
    expect(points.nth(1)).to_be_in_viewport()

    manager.figure("Cycle time, median").get_by_role("link").click()
    expect(listed).to_have_text([re.compile(f"^{name}") for name in ("resubmitted", "plain", "offline", "untimed")])
    expect(manager.dialog.get_by_role("row", name="offline")).to_contain_text("Accepted too quickly")
    audit.check("The faces behind a figure", listed, within="[role=dialog]")
    listed.first.click()
    expect(manager.heading("resubmitted")).to_be_visible()
    manager.page.go_back()
    expect(listed).to_have_count(4)
    manager.button("Close").click()


def set_a_target(manager, audit):
    manager.button("Targets").click()
    audit.check("Targets", manager.dialog, within="[role=dialog]")
    for label, target in (("Acceptance rate", "70"), ("Hands-on time, median", "45")):
        manager.dialog.get_by_label(label).fill(target)
    manager.complete_dialog("Save")
    expect(manager.figure("Acceptance rate")).to_contain_text("Target missed: at least 70%")
    expect(manager.figure("Hands-on time, median")).to_contain_text("Target met: at most 45 min")


def filter_and_export(manager, audit):
    manager.page.get_by_role("combobox", name="Heading").select_option(label="1200 · North")
    expect(manager.figure("Acceptance rate")).to_contain_text("2 accepted, 2 rejected")
    manager.button("Export").click()
    with manager.page.expect_download() as download:
        manager.page.get_by_role("menuitem", name="xlsx").click()
    assert download.value.suggested_filename == "kpis-cerro-alto-2026-04-03-2026-04-06.xlsx"
    with download.value.path().open("rb") as file:
        summary = {row[0]: row[1] for row in load_workbook(file)["Summary"].values}
    assert (summary["Acceptance rate"], summary["Heading"]) == (0.5, "North")


def print_the_report(manager, audit):
    manager.page.emulate_media(media="print")
    expect(manager.page.get_by_text(re.compile("Cerro Alto · 3.+6 Apr 2026 · Heading: 1200 · North"))).to_be_visible()
    expect(manager.button("Export")).to_be_hidden()
    expect(manager.figure("Acceptance rate").get_by_role("link")).to_have_css("color", "rgb(0, 0, 0)")
