import errno
import os
import socket
from datetime import timedelta

import pytest
from django.db import InterfaceError
from django.utils import timezone

from lithoface.common.errors import Refusal
from lithoface.jobs import services
from lithoface.jobs.models import Job, JobKind, Message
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


def test_a_job_is_not_blamed_for_restarts_of_the_site(job):
    for _ in range(5):
        run(job.pk, lambda attempt: services.release_of_ended_processes(is_loss=False))
    assert (state(job), job.attempts) == ("queued", 5)


@pytest.mark.parametrize(
    ("worker", "expected"),
    [("{here}:{gone}", "queued"), ("{here}:{alive}", "running"), ("elsewhere:{gone}", "running")],
)
def test_a_new_worker_takes_back_only_the_jobs_of_dead_ones_on_its_machine(job, worker, expected):
    name = worker.format(here=socket.gethostname(), gone=2**22 + 1, alive=os.getppid())
    Job.objects.update(state="running", worker=name)
    services.release_of_ended_processes()
    assert state(job) == expected


def test_a_job_that_lost_the_database_is_queued_again_and_one_that_filled_the_disk_says_so(job):
    def fail_with(error):
        def work(attempt):
            raise error

        run(job.pk, work)
        return state(job)

    assert fail_with(InterfaceError("connection already closed")) == "queued"
    assert fail_with(OSError(errno.ENOSPC, "No space left on device")) == "failed"
    assert "disk is full" in job.message


def test_a_deferred_job_is_sent_again_at_growing_intervals(job, django_capture_on_commit_callbacks):
    def resent(created_minutes_ago, sent_minutes_ago):
        run(job.pk, lambda attempt: attempt.try_later("The mail server is down."))
        created_at, sent_at = (timezone.now() - timedelta(minutes=m) for m in (created_minutes_ago, sent_minutes_ago))
        Job.objects.update(created_at=created_at, sent_at=sent_at)
        with django_capture_on_commit_callbacks() as messages:
            services.resend_deferred()
            services.resend_lost()
        return len(messages)

    assert [resent(0.5, 0.5), resent(2, 2), resent(30, 5), resent(30, 20)] == [0, 1, 0, 1]


def test_a_lost_message_is_sent_again_and_one_that_only_waits_is_not(job, django_capture_on_commit_callbacks):
    def messages_after_a_sweep():
        Job.objects.update(sent_at=timezone.now() - timedelta(minutes=1))
        with django_capture_on_commit_callbacks(execute=True):
            services.resend_lost()
        return list(Message.objects.values_list("queue", flat=True))

    assert [messages_after_a_sweep(), messages_after_a_sweep()] == [["training"], ["training"]]
