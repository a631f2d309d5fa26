from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from lithoface.common.errors import Refusal
from lithoface.jobs import presence, services
from lithoface.jobs.models import JobKind, Presence


def test_a_geologist_is_told_when_no_worker_is_there_for_a_draft(mine, geologist):
    face = geologist.upload()

    def told():
        job = geologist.ok("GET", f"faces/{face}/drafting")["job"]
        return bool(job and job["has_no_worker"]), geologist.ok("GET", "activity")["drafts_have_no_worker"]

    assert told() == (False, False)
    services.create(mine, JobKind.DRAFT, face)
    presence.announce(["training"])
    assert told() == (True, True)
    presence.announce(["drafts"])
    assert told() == (False, False)
    Presence.objects.update(seen_at=timezone.now() - timedelta(minutes=1))
    assert told() == (True, True)


def test_the_header_hears_only_of_the_kinds_of_work_that_it_can_name(mine, geologist):
    for kind in JobKind:
        services.create(mine, kind)
    activity = geologist.ok("GET", "activity")
    assert ({job["kind"] for job in activity["jobs"]}, activity["drafts_waiting"]) == ({"train", "generate"}, 1)


def test_a_health_check_passes_only_for_a_worker_on_its_own_machine(db):
    presence.announce(["drafts"])
    call_command("healthcheck", "drafts")
    with pytest.raises(Refusal, match="scheduler"):
        call_command("healthcheck", "scheduler")
    Presence.objects.update(host="elsewhere")
    with pytest.raises(Refusal, match="drafts"):
        call_command("healthcheck", "drafts")
