from datetime import timedelta

import pytest
from django.utils import timezone

from lithoface.common.errors import Refusal
from lithoface.jobs import services
from lithoface.jobs.models import Job, JobKind
from lithoface.jobs.running import Cancelled, run


@pytest.fixture
def job(mine):
    return services.create(mine, JobKind.TRAIN)


def state(job):
    job.refresh_from_db()
    return job.state


def lose_its_worker():
    Job.objects.update(heartbeat_at=timezone.now() - timedelta(minutes=2))
    services.release_stale()


def test_a_message_that_comes_twice_runs_once(job):
    runs = []

    def work(attempt):
        runs.append(attempt)
        run(job.pk, work)

    run(job.pk, work)
    run(job.pk, work)
    assert (len(runs), state(job)) == (1, "done")


def test_the_same_work_is_not_queued_twice(job, mine):
    assert services.create(mine, JobKind.TRAIN) is None
    services.cancel(job)
    assert services.create(mine, JobKind.TRAIN)


def test_a_cancelled_job_never_starts(job):
    services.cancel(job)
    run(job.pk, pytest.fail)
    assert state(job) == "cancelled"


def test_a_running_job_stops_at_its_next_report(job):
    def work(attempt):
        services.cancel(job)
        attempt.report(0.5, "Half way")
        pytest.fail("It went on.")

    run(job.pk, work)
    assert state(job) == "cancelled"


def test_a_failure_keeps_its_cause(job):
    def work(attempt):
        raise Refusal("The disk is full.")

    run(job.pk, work)
    assert (state(job), job.message) == ("failed", "The disk is full.")


def test_a_job_with_a_heartbeat_is_left_alone(job):
    run(job.pk, lambda attempt: services.release_stale())
    assert state(job) == "done"


def test_a_worker_that_was_given_up_on_cannot_store_its_result(job):
    def work(attempt):
        lose_its_worker()
        with pytest.raises(Cancelled):
            attempt.succeed()

    run(job.pk, work)
    assert state(job) == "queued"


def test_a_job_that_keeps_killing_its_worker_fails_in_the_end(job):
    for _ in range(5):
        run(job.pk, lambda attempt: lose_its_worker())
    assert (state(job), job.attempts) == ("failed", 3)


def test_a_lost_message_is_sent_again_at_growing_intervals(job, django_capture_on_commit_callbacks):
    def resent(created_minutes_ago, sent_minutes_ago):
        created_at, sent_at = (timezone.now() - timedelta(minutes=m) for m in (created_minutes_ago, sent_minutes_ago))
        Job.objects.update(created_at=created_at, sent_at=sent_at)
        with django_capture_on_commit_callbacks() as messages:
            services.resend_waiting()
        return len(messages)

    assert [resent(0.5, 0.5), resent(2, 2), resent(30, 5), resent(30, 20)] == [0, 1, 0, 1]
