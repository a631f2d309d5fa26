"""People upload, save and review while the site's processes are killed, or its disk fills."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.faults import disk
from benchmarks.faults.kills import Killer, retry_given_up
from benchmarks.faults.services import wait_for
from benchmarks.faults.threads import side_by_side
from benchmarks.faults.trial import at_work, reckoning, site_with_a_model
from benchmarks.figures import Figure

SERVER_KILLS = {"web": 25, "redis": 28, "postgresql": 26}
DRAFT_KILLS, TRAINING_KILLS = 16, 5
EMBEDDED_WEB_KILLS, EMBEDDED_DRAFT_KILLS, EMBEDDED_TRAINING_KILLS = 6, 5, 1
TRAINING_MINUTES, EMBEDDED_TRAINING_MINUTES = 1.5, 1
NEARLY_FULL_MB = 100
SECONDS_AT_EACH_LEVEL = 6


def on_servers(data: Path, folder: Path) -> Iterator[Figure]:
    with site_with_a_model(folder, "servers", with_servers=True) as (site, shift):
        killer = Killer(site, shift)
        lanes = (
            partial(killer.servers, SERVER_KILLS),
            partial(killer.drafts, DRAFT_KILLS),
            partial(killer.training, TRAINING_KILLS, TRAINING_MINUTES),
        )
        with at_work(shift), side_by_side(*lanes):
            pass
        yield _kills("PostgreSQL and Redis", killer, sum(SERVER_KILLS.values()) + DRAFT_KILLS + TRAINING_KILLS)
        yield from reckoning("PostgreSQL and Redis", site, shift)


def on_the_embedded_default(data: Path, folder: Path) -> Iterator[Figure]:
    with site_with_a_model(folder, "embedded", with_servers=False) as (site, shift):
        killer = Killer(site, shift)
        workers = (
            partial(killer.drafts, EMBEDDED_DRAFT_KILLS),
            partial(killer.training, EMBEDDED_TRAINING_KILLS, EMBEDDED_TRAINING_MINUTES),
        )
        with at_work(shift):
            # One after the other: the web server takes its workers with it, so training would reach no checkpoint.
            with side_by_side(partial(killer.servers, {"web": EMBEDDED_WEB_KILLS})):
                pass
            with side_by_side(*workers):
                pass
        yield _kills("Embedded", killer, EMBEDDED_WEB_KILLS + EMBEDDED_DRAFT_KILLS + EMBEDDED_TRAINING_KILLS)
        yield from reckoning("Embedded", site, shift)


def on_a_full_disk(data: Path, folder: Path) -> Iterator[Figure]:
    """The data folder, temporary files and PostgreSQL all share the disk."""
    for title, with_servers in (("Full disk, embedded", False), ("Full disk, PostgreSQL", True)):
        with (
            disk.small_disk() as small,
            site_with_a_model(folder, title, with_servers=with_servers, disk=small) as (site, shift),
        ):
            ledger = shift.ledger
            with at_work(shift):
                disk.fill(small, NEARLY_FULL_MB)
                wait_for("an upload to be refused", lambda: "disk_full" in ledger.outages)  # noqa: B023
                saves = len(ledger.saves)
                time.sleep(SECONDS_AT_EACH_LEVEL / 2)
                yield Figure(f"{title}: saves while uploads were refused", len(ledger.saves) - saves, at_least=1)
                for _ in range(10 * SECONDS_AT_EACH_LEVEL):
                    disk.fill(small)
                    time.sleep(0.1)
                disk.make_room(small)
                # PostgreSQL gives up when it cannot write its log.
                if with_servers and site.services["postgresql"].process.poll() is not None:
                    site.services["postgresql"].restart()
                uploads = len(ledger.uploads)
                wait_for("uploads to go on", lambda: len(ledger.uploads) > uploads + 1)  # noqa: B023
            yield Figure(f"{title}: jobs that failed for it, and were retried", retry_given_up(shift, "disk is full"))
            yield from reckoning(title, site, shift)


def _kills(title: str, killer: Killer, planned: int) -> Figure:
    each = ", ".join(f"{name} {times}" for name, times in sorted(killer.kills.items()))
    return Figure(f"{title}: kills", killer.kills.total(), each, at_least=planned)


PARTS = {"servers": on_servers, "embedded": on_the_embedded_default, "disk": on_a_full_disk}
