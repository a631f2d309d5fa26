from typing import Any

from lithoface.common.errors import Refusal
from lithoface.common.files import name_for
from lithoface.jobs.models import QUEUES, Job, JobKind, JobState
from lithoface.learning.models import ModelVersion, Report, ReportKind
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of
from lithoface.photos.models import Photo

# As in `ml_worker.strokes.features`, which the web process cannot import.
FEATURES_VERSION = 1


def live_model(mine: Mine) -> ModelVersion | None:
    return mine.models.filter(is_live=True).defer("snapshot").first()


def required_live_model(mine: Mine) -> ModelVersion:
    if model := live_model(mine):
        return model
    raise Refusal(f"{mine.name} has no model yet. Run `lithoface train` first.")


def latest_job(mine: Mine, kind: JobKind, subject: str = "") -> Job | None:
    return mine.jobs.filter(kind=kind, subject=subject).first()


def features_name(photo: Photo) -> str:
    return name_for("features", photo.sha256, f".v{FEATURES_VERSION}.bin")


def most_urgent_job() -> Job | None:
    """Of those that share a queue with features: the features of a face that is open, then drafts, oldest first."""
    kinds = [kind for kind, queue in QUEUES.items() if queue == QUEUES[JobKind.FEATURES]]
    queued = Job.objects.filter(state=JobState.QUEUED, kind__in=kinds).order_by("created_at")
    return queued.filter(arguments__awaited=True).first() or queued.exclude(kind=JobKind.FEATURES).first()


def report_of(mine: Mine, kind: ReportKind) -> Report | None:
    return mine.reports.filter(kind=kind).first()


def class_names(mine: Mine) -> dict[str, dict[int, str]]:
    return {kind: {i: each.name for i, each in classes_of(mine, kind).items()} for kind in ClassKind.values}


def named_scores(scores: dict[str, Any], names: dict[str, dict[int, str]]) -> dict[str, Any]:
    """Scores are stored by class id, since a class can be renamed."""
    named = {key: scores[key] for key in ("miou", "dice", "map50")}
    for kind, key in ((ClassKind.DOMAIN, "domains"), (ClassKind.OBJECT, "objects")):
        named[key] = [{"class_id": int(i), "name": names[kind][int(i)], **each} for i, each in scores[key].items()]
        named[key].sort(key=lambda each: each["class_id"])
    if reliability := scores["reliability"]:
        by_domain = [
            {"class_id": int(i), "name": names[ClassKind.DOMAIN][int(i)], "ece": ece}
            for i, ece in reliability["domains"].items()
        ]
        reliability = reliability | {"domains": sorted(by_domain, key=lambda each: each["class_id"])}
    return named | {"reliability": reliability, "odd_photos": scores["odd_photos"]}
