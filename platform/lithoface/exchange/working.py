"""What a worker does with an upload."""

import contextlib
import dataclasses
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from django.db import transaction

from lithoface.common.errors import Refusal
from lithoface.common.scratch import scratch_folder
from lithoface.exchange.entries import Found, Remark
from lithoface.exchange.expiry import delete_files
from lithoface.exchange.fetching import fetch
from lithoface.exchange.importing import Importer
from lithoface.exchange.models import Import, ImportRemark
from lithoface.exchange.preview import FoundClass, preview_of
from lithoface.exchange.reading import read
from lithoface.exchange.targets import Target
from lithoface.jobs.running import Attempt, Cancelled
from lithoface.maps.models import PhotoKind

# Where the bar stands as each pass over the files begins: fetching, reading, and then checking or importing.
INSPECTING_SHARES, IMPORTING_SHARES = (0, 0.3, 0.6, 1), (0, 0.05, 0.1, 1)
LONGEST_REMARK = 600
# PostgreSQL stores neither NUL nor half a surrogate pair.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class JobWatcher:
    def __init__(self, attempt: Attempt, shares: Sequence[float]) -> None:
        self.attempt, self.spans = attempt, pairwise(shares)

    def __call__[Item](self, items: Sequence[Item], doing: str) -> Iterable[Item]:
        start, end = next(self.spans)
        for done, item in enumerate(items):
            self.attempt.report(start + (end - start) * done / len(items), doing)
            yield item


def inspect(attempt: Attempt) -> None:
    upload, watch = Import.objects.get(pk=attempt.job.subject), JobWatcher(attempt, INSPECTING_SHARES)
    with _found_in(upload, watch, folders_name_rock=True) as found:
        preview = preview_of(found, None, watch)
    summary = {name: getattr(preview, name) for name in ("formats", "photos", "labelled", "matched")}
    summary["classes"] = [dataclasses.asdict(each) for each in preview.classes]
    with transaction.atomic():
        attempt.succeed()
        _store(upload, preview.problems, preview.notes, preview=summary | _tally(preview.problems, preview.notes))


def bring_in(attempt: Attempt) -> None:
    """Each photo is stored by itself, so that a second attempt passes quickly over what the first did."""
    job, watch = attempt.job, JobWatcher(attempt, IMPORTING_SHARES)
    upload, filing = Import.objects.get(pk=job.subject), job.arguments["filing"]
    choices = {(kind, key): target and Target(*target) for (kind, key), target in job.arguments["choices"]}
    classes = [FoundClass(**each) for each in upload.found_classes] if choices else []
    with _found_in(upload, watch, folders_name_rock=filing["photo_kind"] == PhotoKind.CORE) as found:
        importer = Importer(
            job.mine, found, classes, job.created_by, None, choices, job.arguments["may_create"], filing
        )
        try:
            importer.run(watch)
        except Cancelled:
            # The row is gone from this attempt where another worker has it now.
            if attempt.row.exists():
                _store_report(upload, importer)
            raise
    with transaction.atomic():
        attempt.succeed()
        _store_report(upload, importer)
    delete_files(upload)


@contextlib.contextmanager
def _found_in(upload: Import, watch: JobWatcher, *, folders_name_rock: bool) -> Iterator[Found]:
    try:
        with scratch_folder("import") as scratch:
            # Always a folder: one label file alone would look for its photos in the folder above its own.
            folder = fetch(upload, scratch, watch)
            with read(folder, mine=upload.mine, folders_name_rock=folders_name_rock, watch=watch) as found:
                yield found
    except Refusal as error:
        raise Refusal(_storable(str(error))) from error


def _store_report(upload: Import, importer: Importer) -> None:
    report = {**importer.counts, "new_classes": [each.name for each in importer.new_classes()]}
    _store(upload, importer.problems, importer.notes, report=report | _tally(importer.problems, importer.notes))


def _tally(problems: Counter[Remark], notes: Counter[Remark]) -> dict[str, int]:
    return {"problems": len(problems), "notes": len(notes)}


@transaction.atomic
def _store(upload: Import, problems: Counter[Remark], notes: Counter[Remark], **result: object) -> None:
    Import.objects.filter(pk=upload.pk).update(**result)
    upload.remarks.all().delete()
    remarks = (
        ImportRemark(
            upload=upload, is_problem=each is problems, file=_storable(file), text=_storable(text), times=times
        )
        for each in (problems, notes)
        for (file, text), times in each.items()
    )
    ImportRemark.objects.bulk_create(remarks, batch_size=1000)


def _storable(text: str) -> str:
    return UNSTORABLE.sub("?", text[:LONGEST_REMARK])
