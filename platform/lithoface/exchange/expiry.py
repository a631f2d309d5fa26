"""An upload can be as large as the site, so it is kept only for a while."""

import contextlib
import time
from typing import Any

from django.core.files.storage import default_storage
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from lithoface.exchange.models import KEPT_FOR, Import
from lithoface.jobs.models import ACTIVE
from lithoface.jobs.services import sweeping

# The scheduler has other work, and goes on at its next sweep.
SWEEP_SECONDS = 2


@receiver(sweeping)
def discard_ended(**_: Any) -> None:
    deadline = time.monotonic() + SWEEP_SECONDS
    ended = Import.objects.filter(Q(is_discarded=True) | Q(created_at__lte=timezone.now() - KEPT_FOR))
    for upload in ended.exclude(job__state__in=ACTIVE).defer("preview", "report"):
        if not delete_files(upload, deadline):
            return
        upload.delete()


def delete_files(upload: Import, deadline: float = float("inf")) -> bool:
    """Says whether all are gone. It goes by the storage, which also has pieces that were replaced."""
    with contextlib.suppress(FileNotFoundError):
        for name in default_storage.listdir(upload.folder)[1]:
            if time.monotonic() > deadline:
                return False
            default_storage.delete(f"{upload.folder}/{name}")
    # A folder on disk outlives its files, and holds a folder of its own where a write was cut short.
    with contextlib.suppress(OSError):
        default_storage.delete(upload.folder)
    upload.pieces.all().delete()
    return True
