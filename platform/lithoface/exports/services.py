"""Exports as background jobs, and their archives."""

import tempfile
import uuid
from typing import IO, Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict
from lithoface.common.files import store_as
from lithoface.exports.expiry import discard_surplus
from lithoface.exports.models import Export
from lithoface.exports.selectors import exports_of, place_named, scope_of
from lithoface.exports.writing import export_archive
from lithoface.jobs import services as jobs
from lithoface.jobs.models import ACTIVE, JobKind, JobState
from lithoface.jobs.running import Attempt
from lithoface.mines.models import Mine

MOST_ACTIVE = 5


@transaction.atomic
def request_export(
    mine: Mine,
    user: User,
    level: str | None = None,
    heading: str | None = None,
    face: uuid.UUID | None = None,
    **choices: Any,
) -> Export:
    place = dict(zip(("level", "heading", "face"), place_named(mine, level, heading, face), strict=True))
    wanted = {**place, **choices, "language": translation.get_language() or "en"}
    active = exports_of(mine, user).filter(job__state__in=ACTIVE)
    # One that has begun may have missed a change, so only one that waits can stand for this one.
    if waiting := active.filter(job__state=JobState.QUEUED, **wanted).first():
        return waiting
    if active.count() >= MOST_ACTIVE:
        problem = gettext("You have %(count)s exports under way. Wait for one to finish, or cancel it.")
        raise Conflict(problem % {"count": MOST_ACTIVE})
    export_id = uuid.uuid4()
    job = jobs.create(mine, JobKind.EXPORT, str(export_id), created_by=user)
    assert job
    jobs.send(job)
    return Export.objects.create(id=export_id, job=job, **wanted)


def make_archive(attempt: Attempt) -> None:
    export = attempt.job.export
    # The system's temporary folder may be in memory.
    with tempfile.TemporaryFile(dir=settings.DATA_FOLDER) as archive, translation.override(export.language):
        counts = export_archive(scope_of(export), export.format, archive, lambda share: attempt.report(share, ""))
        export.size, export.faces, export.unplaced = archive.tell(), counts["faces"], counts.get("unplaced", 0)
        store_as(export.archive_name(attempt.job.attempts), archive)
    with transaction.atomic():
        attempt.succeed()
        export.save()
    discard_surplus(attempt.job)


def open_archive(export: Export) -> IO[bytes]:
    if export.job.state != JobState.DONE:
        raise Conflict(gettext("This export has not finished, so there is nothing to download."))
    name = export.archive_name(export.job.attempts)
    # A backup holds the row, and not the file.
    if not default_storage.exists(name):
        raise Conflict(gettext("This archive is no longer kept. Export again."))
    return default_storage.open(name)
