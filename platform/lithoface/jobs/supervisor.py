"""The scheduler: it sweeps up stuck jobs and, under `serve`, runs the workers."""

import logging
import time

from django.db import Error, connection

from lithoface.common.errors import cause_of
from lithoface.jobs import presence, services
from lithoface.jobs.crew import Crew
from lithoface.jobs.models import SCHEDULER
from lithoface.jobs.running import HEARTBEAT_SECONDS

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.25
SWEEP_SECONDS = 3


def supervise(queues: list[str]) -> None:
    """Runs until interrupted, then stops the workers of these queues and puts their jobs back."""
    crew = Crew(queues)
    # No heartbeat is stored during an outage, so live workers get time to be heard again after one.
    trusts_silence_from = next_sweep = 0.0
    services.release_of_ended_processes()
    try:
        with presence.announcing(lambda: [SCHEDULER, *crew.on_call()]):
            while True:
                try:
                    crew.adjust()
                    if (now := time.monotonic()) >= next_sweep:
                        next_sweep = now + SWEEP_SECONDS
                        _sweep(trusts_silence=now >= trusts_silence_from)
                    time.sleep(TICK_SECONDS)
                except Error as error:
                    logger.warning("Could not look for stuck jobs: %s", cause_of(error))
                    connection.close()
                    time.sleep(SWEEP_SECONDS)
                    trusts_silence_from = time.monotonic() + 2 * HEARTBEAT_SECONDS
    finally:
        crew.dismiss(list(crew.workers))


def _sweep(*, trusts_silence: bool) -> None:
    if trusts_silence:
        services.release_stale()
    services.resend_deferred()
    services.resend_lost()
    services.sweeping.send_robust(None)
    presence.forget_the_long_gone()
