"""The workers that `serve` runs. Each costs a second to start and over 100 MB, so it runs when it has work."""

import logging
import subprocess
import time

from lithoface.common.processes import start_command, stop
from lithoface.jobs import services
from lithoface.jobs.models import ACTIVE, QUEUES, Job, JobKind
from lithoface.jobs.selectors import queues_of

logger = logging.getLogger(__name__)

# Somebody sits waiting for these, so they start soon after the site does, and stay.
KEPT_READY = {QUEUES[JobKind.DRAFT], QUEUES[JobKind.EXPORT]}
READY_AFTER_SECONDS = 10
IDLE_SECONDS = 600
# A worker that dies younger than this may be unable to start at all, so the next one waits as long.
INFANCY_SECONDS = 5


class Crew:
    def __init__(self, queues: list[str]) -> None:
        self.workers: dict[str, subprocess.Popen[bytes]] = {}
        self._queues = queues
        self._formed_at = time.monotonic()
        self._started_at: dict[str, float] = {}
        self._needed_at: dict[str, float] = {}
        self._resting_until: dict[str, float] = {}

    def on_call(self) -> list[str]:
        """The queues whose next job would get a worker."""
        return [queue for queue in self._queues if time.monotonic() >= self._resting_until.get(queue, 0)]

    def adjust(self) -> None:
        if not self._queues:
            return
        now = time.monotonic()
        self._bury_the_dead(now)
        needed = queues_of(Job.objects.filter(state__in=ACTIVE, is_deferred=False))
        if now - self._formed_at > READY_AFTER_SECONDS:
            needed |= KEPT_READY
        for queue in self.on_call():
            if queue in needed:
                self._needed_at[queue] = now
                if queue not in self.workers:
                    self.workers[queue], self._started_at[queue] = start_command("worker", queue), now
            elif queue in self.workers and now - self._needed_at[queue] > IDLE_SECONDS:
                self.dismiss([queue])

    def dismiss(self, queues: list[str]) -> None:
        for queue in queues:
            stop(self.workers.pop(queue))
        if queues:
            services.release_of_ended_processes(is_loss=False)

    def _bury_the_dead(self, now: float) -> None:
        for queue, worker in list(self.workers.items()):
            if worker.poll() is not None:
                logger.warning("The %s worker stopped with status %s.", queue, worker.returncode)
                services.release_of_ended_processes()
                del self.workers[queue]
                if now - self._started_at[queue] < INFANCY_SECONDS:
                    self._resting_until[queue] = now + INFANCY_SECONDS
