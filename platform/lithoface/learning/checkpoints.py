"""A training job's progress, in the site's storage, so that whichever worker takes the job next can go on with it."""

import contextlib
import logging
from collections.abc import Callable

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from lithoface.common.files import stored_names
from lithoface.jobs.models import Job

logger = logging.getLogger(__name__)


class JobShelf:
    def __init__(self, job: Job, before_saving: Callable[[], None]) -> None:
        self._job, self._before_saving = job, before_saving

    def load(self, stage: str) -> bytes | None:
        with contextlib.suppress(FileNotFoundError), default_storage.open(_name(self._job, stage)) as stored:
            return stored.read()
        return None

    def save(self, stage: str, content: bytes) -> None:
        self._before_saving()
        try:
            default_storage.save(_name(self._job, stage), ContentFile(content))
        except OSError as error:
            # The storage may be back, or have room again, by the time that the model is ready.
            logger.warning("Could not save the progress of %s: %s", self._job, error)


def discard_checkpoints(job: Job) -> None:
    _discard(job, own=True)


def discard_earlier_checkpoints(job: Job) -> None:
    """A mine trains one model at a time, so what its failed and cancelled jobs left is of no more use."""
    _discard(job, own=False)


def _discard(job: Job, *, own: bool) -> None:
    try:
        for name in list(stored_names(_folder(job))):
            if name.startswith(_name(job)) == own:
                default_storage.delete(name)
    except OSError as error:
        logger.warning("Could not remove old checkpoints: %s", error)


def _folder(job: Job) -> str:
    return f"checkpoints/{job.mine_id}"


def _name(job: Job, stage: str = "") -> str:
    return f"{_folder(job)}/{job.pk}.{stage}"
