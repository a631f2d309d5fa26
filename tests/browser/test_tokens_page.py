import re

import requests
from playwright.sync_api import expect

from tests.browser.furnished import furnish
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD


def test_a_token_is_made_used_and_revoked_and_the_reference_works_with_no_other_host(visit, site):
    furnish(site, PASSWORD)
    ada = visit(site.start("serve", "--no-workers"))
    audit = Audit(ada)
    ada.sign_in("ada")
    ada.page.goto(re.sub(r"(/mines/[^/]+).*", r"\1/tokens", ada.page.url))
    audit.check("No tokens", ada.heading("No tokens yet"))
    ada.button("New token").click()
    ada.fill({"Name": "Camera <b>3</b>"})
    ada.button("Make token").click()
    secret = ada.page.get_by_label("Your token")
    audit.check("The secret", secret, within="[role=dialog]")
    headers = {"Authorization": f"Bearer {secret.input_value()}"}
    ada.complete_dialog("Done")

    assert requests.get(f"{site.url}/api/v1/mines", headers=headers).json()[0]["name"] == "Cerro Alto"
    ada.page.reload()
    row = ada.page.get_by_role("row", name="Camera <b>3</b>")
    audit.check("Tokens", row)
    expect(row).not_to_contain_text("Never")
    ada.button("Revoke Camera <b>3</b>").click()
    ada.complete_dialog("Revoke")
    assert requests.get(f"{site.url}/api/v1/mines", headers=headers).status_code == 401
    assert not audit.findings, "\n\n".join(audit.findings)

    ada.page.goto(ada.page.get_by_role("link", name="API reference").get_attribute("href"))
    ada.page.get_by_role("link", name="tokens", exact=True).click()
    ada.page.get_by_text("Makes a token", exact=True).click()
    ada.button("Try it out").click()
    ada.page.locator("textarea").fill('{"name": "From the reference"}')
    ada.button("Execute").click()
    expect(ada.page.locator(".live-responses-table")).to_contain_text("lithoface_")
