"""SIGKILL, at moments when it can do harm. A service manager's part is played too: what dies is started again."""

import threading
import time
from collections import Counter
from random import Random
from typing import Any
from uuid import UUID

import psutil

from benchmarks.faults.deployment import Deployment
from benchmarks.faults.people import Shift
from benchmarks.faults.services import wait_for

LONGEST_CALM_SECONDS = 0.8
LONGEST_DRAFT_SECONDS = 0.1
TRIES_A_KILL = 6


class Killer:
    def __init__(self, site: Deployment, shift: Shift) -> None:
        self.kills: Counter[str] = Counter()
        self._site, self._shift = site, shift
        # One process is down at a time, though the others may not have recovered from the last.
        self._turn = threading.Lock()

    def servers(self, times: dict[str, int], random: Random) -> None:
        names = list(Counter(times).elements())
        random.shuffle(names)
        for name in names:
            saves = len(self._shift.ledger.saves)
            wait_for("a save", lambda: len(self._shift.ledger.saves) > saves)  # noqa: B023
            time.sleep(random.uniform(0, LONGEST_CALM_SECONDS))
            with self._turn:
                # The workers of `serve` must notice its death by themselves.
                self._site.services[name].restart(with_children=name != "web")
            self.kills[name] += 1

    def drafts(self, times: int, random: Random) -> None:
        """A kill counts only if the draft is still under way once its worker is dead."""
        for _ in range(TRIES_A_KILL * times):
            if self.kills["mid-draft"] == times:
                return
            # A worker's first draft is mostly the loading of libraries.
            wait_for("a worker's first draft", self._has_drafted, every=0.3)
            with self._turn:
                if not (running := self._catch_draft()):
                    continue
                time.sleep(random.uniform(0, LONGEST_DRAFT_SECONDS))
                self.kills["mid-draft"] += self._kill_worker("drafts", *running)

    def training(self, times: int, minutes: float, random: Random) -> None:
        """Each time after a new checkpoint."""
        administrator = self._shift.client("administrator")
        for _ in range(TRIES_A_KILL * times):
            if self.kills["mid-training"] == times:
                return
            if not wait_for("the database", lambda: [self._active_training()])[0]:
                asked = {"minutes": minutes, "go_on": True, "afresh": True}
                administrator.ask("POST", "training", json=asked, if_repeated="conflict")
            since = time.time()
            wait_for("a checkpoint", lambda: self._checkpoint_time() > since or not self._active_training(), every=0.3)  # noqa: B023
            time.sleep(random.uniform(0, LONGEST_CALM_SECONDS))
            with self._turn:
                if (running := self._running("train")) and self._kill_worker("training", *running):
                    self._shift.ledger.killed_trainings.append(str(UUID(str(running[0]))))
                    self.kills["mid-training"] += 1
            time.sleep(1)
            retry_given_up(self._shift)

    def _kill_worker(self, queue: str, job: object, process_id: int) -> bool:
        """Says whether it died holding the job."""
        service = self._site.services.get(queue)
        victims = [each for each in (service or self._site.services["web"]).family() if each.pid == process_id]
        still_held = f"SELECT 1 FROM jobs_job WHERE id = '{job}' AND state != 'done' AND worker LIKE '%:{process_id}'"
        if not (victims and self._site.rows(still_held)):
            return False
        victims[0].kill()
        died_holding_it = bool(self._site.rows(still_held))
        if service:
            service.restart(with_children=False)
        return died_holding_it

    def _running(self, kind: str) -> tuple[object, int] | None:
        for job, worker in self._site.rows(
            f"SELECT id, worker FROM jobs_job WHERE kind = '{kind}' AND state = 'running'"
        ):
            return job, int(worker.rpartition(":")[2])
        return None

    def _catch_draft(self) -> tuple[object, int] | None:
        """Gives its turn up soon, if no draft comes."""
        deadline = time.monotonic() + 2
        while not (running := self._running("draft")) and time.monotonic() < deadline:
            time.sleep(0.02)
        return running

    def _has_drafted(self) -> bool:
        drafters = self._site.rows("SELECT DISTINCT worker FROM jobs_job WHERE kind = 'draft' AND state = 'done'")
        return any(psutil.pid_exists(int(worker.rpartition(":")[2])) for (worker,) in drafters)

    def _active_training(self) -> list[Any]:
        return self._site.rows("SELECT id FROM jobs_job WHERE kind = 'train' AND state IN ('queued', 'running')")

    def _checkpoint_time(self) -> float:
        return max((file.stat().st_mtime for file in self._site.data.glob("files/checkpoints/*/*.domains")), default=0)


def retry_given_up(shift: Shift, cause: str = "Its worker stopped") -> int:
    """Presses Retry, as an administrator would, where a job failed for this cause. Any other failure is left."""
    administrator = shift.client("administrator")
    failed = [job for job in administrator.ask("GET", "failed-jobs?limit=200")["results"] if cause in job["message"]]
    for job in failed:
        administrator.ask("POST", f"jobs/{job['id']}/retry", if_repeated="conflict")
    return len(failed)
