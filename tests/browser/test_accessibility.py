"""Every page and the main dialogs pass axe with no serious finding, and the pages can be had in Spanish."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.furnished import furnish
from tests.browser.visitor import PASSWORD
from tests.site import site_in

AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
SERIOUS_FINDINGS = """async (context) => {
    // Text that is fading in has the contrast of neither end. A spinner never ends.
    const fades = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(fades.map((each) => each.finished));
    const { violations } = await axe.run(context, { resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 300)} ${node.failureSummary}`));
}"""


class Audit:
    """Gathers findings, so that one run reports them all."""

    def __init__(self, visitor):
        self.visitor = visitor
        self.findings = []
        visitor.page.add_init_script(path=AXE)

    def check(self, name, once_shown, within="html"):
        expect(once_shown.first).to_be_visible()
        self.findings += [f"{name}: {each}" for each in self.visitor.page.evaluate(SERIOUS_FINDINGS, within)]

    def check_dialog(self, name, open_it):
        open_it()
        self.check(name, self.visitor.dialog, within="[role=dialog]")
        self.visitor.page.keyboard.press("Escape")
        expect(self.visitor.dialog).to_have_count(0)


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    with site_in(tmp_path_factory.mktemp("site")) as site:
        furnish(site, PASSWORD)
        yield site.start("serve", "--no-workers")


def test_no_page_has_a_serious_finding(visit, site):
    ada = visit(site)
    audit = Audit(ada)
    for part in (the_way_in, faces_and_review, models_and_kpis, administration):
        part(ada, audit)
    assert not audit.findings, "\n\n".join(audit.findings)


def the_way_in(ada, audit):
    ada.page.goto("/setup")
    audit.check("Setup", ada.button("Create administrator"))
    ada.page.goto("/")
    ada.fill({"Username": "ada", "Password": "not her password"})
    ada.button("Sign in").click()
    audit.check("Sign-in, refused", ada.page.get_by_role("alert"))
    ada.fill({"Password": PASSWORD})
    ada.button("Sign in").click()


def faces_and_review(ada, audit):
    audit.check("Faces", ada.faces)
    ada.open_face("drawn")
    audit.check("The editor", ada.canvas)
    audit.check_dialog("Help sheet", lambda: ada.page.keyboard.press("?"))
    ada.go_to("Review")
    audit.check("Review", ada.faces)
    ada.open_face("submitted")
    audit.check("A face in review", ada.canvas)


def models_and_kpis(ada, audit):
    ada.go_to("Models")
    for step in ("Labels to learn from", "Can the domains be told apart?", "How training varies your photos"):
        ada.page.get_by_role("button", name=step).click()
    expect(ada.page.get_by_role("table", name="Confusion matrix")).to_be_visible()
    audit.check("Models", ada.page.get_by_role("img", name="Wet glare"))
    audit.check_dialog("Merge", ada.button("Merge Andesite and Breccia").first.click)
    ada.go_to("KPIs")
    audit.check("KPIs", ada.page.get_by_role("figure"))


def administration(ada, audit):
    ada.go_to("Administration")
    for tab, opener in (("Domains", "Add domain"), ("Object classes", "Edit Mesh"), ("People", "Add person")):
        ada.page.get_by_role("tab", name=tab).click()
        expect(ada.button(opener)).to_be_visible()
        audit.check(tab, ada.page.get_by_role("table"))
        audit.check_dialog(opener, ada.button(opener).click)
    ada.page.get_by_role("tab", name="Mine").click()
    audit.check("Mine", ada.button("Save"))
    ada.page.get_by_role("link", name="New mine").click()
    ada.button("Account: Ada Admin").click()
    audit.check("New mine, and the account menu", ada.page.get_by_role("menu"))
    audit.check_dialog("Change password", ada.page.get_by_role("menuitem", name="Change password").click)


def test_the_pages_and_the_servers_refusals_follow_the_language_chosen(visit, site):
    rosa = visit(site)
    page = rosa.page
    page.goto("/")
    rosa.button("Español").click()
    rosa.fill({"Usuario": "ada", "Contraseña": "no es su contraseña"})
    rosa.button("Iniciar sesión").click()
    expect(page.get_by_role("alert")).to_have_text("El usuario o la contraseña son incorrectos.")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    rosa.fill({"Contraseña": PASSWORD})
    rosa.button("Iniciar sesión").click()
    page.get_by_role("link", name="Modelos").click()
    expect(page.get_by_role("region", name="Modelo 1")).to_contain_text("por ser el primer modelo de la mina")

    rosa.button("Cuenta: Ada Admin").click()
    page.get_by_role("menuitem", name="English").click()
    expect(page.get_by_role("region", name="Model 1")).to_contain_text("It went live as the mine's first model.")
