"""Runs in a site's shell: compares what the site holds with what it acknowledged."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Count

from benchmarks.faults.ledger import Ledger
from lithoface.common.files import content_hash
from lithoface.jobs.models import ACTIVE, Job, JobKind, JobState
from lithoface.learning.models import ModelVersion
from lithoface.maps.drafts import awaiting_draft
from lithoface.maps.models import Event, EventKind, Face, Revision, RevisionKind, WorkingCopy
from lithoface.photos.files import original_name
from lithoface.photos.models import Photo


def uploads_lost(ledger: Ledger) -> int:
    def is_whole(face: str, sha256: str) -> bool:
        if not default_storage.exists(original_name(sha256)):
            return False
        with default_storage.open(original_name(sha256)) as stored:
            return content_hash(stored) == sha256 and Face.objects.filter(pk=face, photo__sha256=sha256).exists()

    return sum(not is_whole(*upload) for upload in ledger.uploads.items())


def saves_lost(ledger: Ledger) -> int:
    held = {
        str(key): document["regions"]
        for table in (WorkingCopy, Revision)
        for key, document in table.objects.values_list("pk", "document")
    }
    promised = ledger.working_copies | ledger.submissions
    return len(ledger.forgotten_saves) + sum(held.get(key) != saved["regions"] for key, saved in promised.items())


def decisions_lost_or_doubled(ledger: Ledger) -> int:
    """An acceptance makes a revision of its own, whose parent is the one that was submitted."""
    accepted = Event.objects.filter(kind=EventKind.ACCEPTED).values_list("revision__parent", "kind")
    rejected = Event.objects.filter(kind=EventKind.REJECTED).values_list("revision", "kind")
    held = Counter((str(revision), kind) for revision, kind in [*accepted, *rejected])
    return sum(held[decision] != 1 for decision in ledger.decisions.items())


def results_stored_twice(ledger: Ledger) -> int:
    drafts = Revision.objects.filter(kind=RevisionKind.PREDICTION).values("face", "model_version")
    trainings = Job.objects.filter(kind=JobKind.TRAIN, state=JobState.DONE).count()
    return drafts.annotate(copies=Count("pk")).filter(copies__gt=1).count() + abs(
        ModelVersion.objects.count() - trainings
    )


def jobs_stuck_or_failed(ledger: Ledger) -> int:
    return Job.objects.filter(state__in=[*ACTIVE, JobState.FAILED]).count()


def drafts_missing(ledger: Ledger) -> int:
    return awaiting_draft(ModelVersion.objects.get(is_live=True).pk).count()


def trainings_not_resumed(ledger: Ledger) -> int:
    done = Job.objects.filter(kind=JobKind.TRAIN, state=JobState.DONE).order_by("created_at")
    models = zip(done, ModelVersion.objects.order_by("number"), strict=False)
    resumed = {str(job.pk) for job, model in models if model.facts["stages"]["domains"]["resumed_at_step"] > 0}
    return len(set(ledger.killed_trainings) - resumed)


def _double_a_draft(ledger: Ledger) -> None:
    draft = Revision.objects.filter(kind=RevisionKind.PREDICTION).earliest("created_at")
    Revision.objects.create(
        face=draft.face, kind=draft.kind, model_version=draft.model_version, document=draft.document
    )


def _start_a_training_afresh(ledger: Ledger) -> None:
    ledger.killed_trainings.append(str(Job.objects.filter(kind=JobKind.TRAIN).earliest("created_at").pk))


# Each check, and a harm that it must notice.
CHECKS: dict[Callable[[Ledger], int], Callable[[Ledger], object]] = {
    uploads_lost: lambda ledger: Photo.objects.filter(sha256=min(ledger.uploads.values())).update(sha256=""),
    saves_lost: lambda ledger: Revision.objects.filter(pk=min(ledger.submissions)).update(document={"regions": []}),
    decisions_lost_or_doubled: lambda ledger: Event.objects.filter(kind=EventKind.ACCEPTED).update(kind="reopened"),
    results_stored_twice: _double_a_draft,
    jobs_stuck_or_failed: lambda ledger: Job.objects.filter(kind=JobKind.DRAFT).update(state="failed"),
    drafts_missing: lambda ledger: Face.objects.filter(state="drafted").update(latest=None),
    trainings_not_resumed: _start_a_training_afresh,
}


def report(ledger_file: str) -> None:
    """Prints each check's count, and its count with the harm done in a transaction that is then undone."""
    counts = {}
    for check, harm in CHECKS.items():
        ledger = Ledger(**json.loads(Path(ledger_file).read_text()))
        found = check(ledger)
        with transaction.atomic():
            harm(ledger)
            counts[check.__name__.replace("_", " ")] = found, check(ledger)
            transaction.set_rollback(True)
    print(json.dumps(counts))
