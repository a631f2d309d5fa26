import re

from playwright.sync_api import expect

from tests.browser.furnished import furnish
from tests.browser.visitor import PASSWORD
from tests.mailbox import Mailbox
from tests.provider import CLIENT, Provider
from tests.site import wait_for


def test_somebody_resets_their_password_links_the_companys_account_and_is_audited(site, visit):
    with Provider() as provider, Mailbox() as mailbox:
        site.url = f"http://127.0.0.1:{Mailbox().port}"
        settings = {"URL": site.url, "OIDC_ISSUER": provider.url, "MAIL_FROM": "lithoface@mine.test", **CLIENT}
        settings |= {"SMTP_HOST": "127.0.0.1", "SMTP_PORT": str(mailbox.port), "SMTP_SECURITY": "none"}
        site.environment |= {f"LITHOFACE_{name}": value for name, value in settings.items()}
        furnish(site, PASSWORD)
        ada = visit(site.start("serve", "--no-workers")).sign_in("ada")
        ada.hosts.append(provider.url)
        ada.page.goto(re.sub(r"\w+$", "inbox", ada.page.url))
        ada.button("Your e-mail address").click()
        ada.complete_dialog("Save", {"E-mail address": "ada@mine.test"})

        ada.page.context.clear_cookies()
        ada.page.goto("/")
        provider.claims["aud"] = "another program"
        ada.button("Sign in with Andes Mining").click()
        expect(ada.heading("The company sign-in did not work")).to_be_visible()
        del provider.claims["aud"]
        ada.page.get_by_role("link", name="Go back").click()
        ada.page.get_by_role("link", name="Forgot your password?").click()
        ada.fill({"Username or e-mail address": "ada"})
        ada.button("E-mail me a link").click()
        ada.page.goto(re.search(r"http\S+", wait_for(lambda: mailbox.messages)[0].get_content())[0])
        ada.fill({"New password": "galena and sphalerite"})
        ada.button("Change password").click()
        ada.button("Account: Ada Admin").click()
        with ada.page.expect_event("load"):
            ada.page.get_by_role("menuitem", name="Link to Andes Mining").click()

        ada.page.context.clear_cookies()
        ada.page.goto("/")
        ada.button("Sign in with Andes Mining").click()
        ada.go_to("Administration")
        ada.page.get_by_role("tab", name="Audit").click()
        ada.page.get_by_label("About").select_option(label="Sign-ins and accounts")
        expect(ada.page.locator("tbody td:nth-child(3)")).to_have_text(
            ["Signed in", "Signed in", "Linked a company account", "Signed in", "Reset their password", "Signed in"]
        )
