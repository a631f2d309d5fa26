from django.utils import timezone
from playwright.sync_api import expect

from lithoface.accounts.services import create_user
from lithoface.jobs import services
from lithoface.jobs.models import JobKind
from lithoface.mines.services import create_mine
from tests.browser.furnished import furnish
from tests.browser.office import Office
from tests.browser.test_accessibility import Audit
from tests.browser.visitor import PASSWORD


def fill(password):
    create_user("ada", "Ada Admin", password, is_superuser=True)
    failure = {"state": "failed", "message": "The GPU ran out of memory.", "finished_at": timezone.now()}
    services.create(create_mine("Cerro Alto"), JobKind.TRAIN, **failure)


def test_an_administrator_retries_failed_work_and_is_told_that_it_has_no_worker(chromium, site, visit):
    furnish(site, PASSWORD, fill)
    ada = visit(site.start("serve", "--no-workers"))
    audit = Audit(ada)
    ada.page.goto(f"{Office(ada.page.context).mine}/status")
    failure = ada.figure("Training a model")
    expect(failure).to_contain_text("The GPU ran out of memory.")
    expect(ada.page.get_by_role("region", name="Workers")).to_contain_text("Scheduler")
    audit.check("With a failure", failure)

    ada.button("Retry").click()
    expect(failure).to_have_count(0)
    audit.check("With no worker", ada.page.get_by_role("alert").filter(has_text="lithoface worker training"))
    assert audit.findings == []
