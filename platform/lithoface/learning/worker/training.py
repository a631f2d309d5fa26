"""One training run, from the mine's labels to a scored model version. It runs in a process of its own."""

import time
from pathlib import Path
from statistics import fmean
from typing import Any, cast

from django.conf import settings
from django.db import transaction

from lithoface.common.errors import Refusal
from lithoface.jobs.running import Attempt
from lithoface.learning import splits
from lithoface.learning.labels import Labels, teaching_labels
from lithoface.learning.models import ModelVersion, Split
from lithoface.learning.selectors import live_model
from lithoface.learning.services import make_live
from lithoface.learning.worker.model_files import load_mapper, refusing_learning_errors, store_folder
from lithoface.learning.worker.samples import stored_sample
from lithoface.maps.models import Revision
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of
from ml_worker.data import Policy, Sample
from ml_worker.evaluation import evaluate
from ml_worker.mapper import Mapper
from ml_worker.training import Settings, train

SEED = 0
LEARNING_SHARE_OF_BAR = 0.95
# Time is set aside for scoring at these rates, which are generous for two cores.
SCORING_SECONDS_PER_PHOTO = 0.15
SCORING_SECONDS_PER_MEGAPIXEL = 0.5
MOST_MEGAPIXELS_COUNTED = 3
MOST_SCORING_SHARE = 0.3
CLOSING_SECONDS = 4


def train_model(attempt: Attempt, deadline: float, folder: Path) -> None:
    mine = attempt.job.mine
    labelled = list(teaching_labels(mine))
    if not labelled:
        raise Refusal("The labels that this run was to learn from have since been rejected or removed.")
    chosen = splits.split(labelled)
    rival = live_model(mine)
    scorings = {Split.TEST: 1, Split.VALIDATION: 2 if rival else 0}
    used, scoring_seconds = _within_time(chosen, scorings, (deadline - time.time()) * MOST_SCORING_SHARE)
    samples = {part: [stored_sample(labels) for labels in members] for part, members in used.items()}

    with refusing_learning_errors():
        facts = train(
            samples[Split.TRAIN],
            {i: cast(Policy, each.policy) for i, each in classes_of(mine, ClassKind.OBJECT).items()},
            Settings(deadline - scoring_seconds - CLOSING_SECONDS, settings.ENCODER, settings.WEIGHTS_FOLDER, SEED),
            folder,
            lambda fraction, doing: attempt.report(fraction * LEARNING_SHARE_OF_BAR, doing),
        )
        mapper = Mapper.load(folder)
    scores = _score(attempt, mapper, samples[Split.TEST]) if samples[Split.TEST] else None
    goes_live, verdict = _compare(attempt, mapper, rival, samples[Split.VALIDATION])
    files = store_folder(folder)

    with transaction.atomic():
        splits.keep(chosen)
        model = ModelVersion.objects.create(
            mine=mine,
            number=mine.models.count() + 1,
            files=files,
            snapshot={part: [_entry(labels) for labels in members] for part, members in used.items()},
            facts=facts | {"encoder": settings.ENCODER, "seed": SEED},
            scores=scores,
            verdict=verdict,
            created_by=attempt.job.created_by,
        )
        attempt.succeed(f"{model}: {verdict}")
        if goes_live:
            make_live(model)


def _within_time(
    chosen: dict[str, list[Labels]], scorings: dict[Split, int], most_seconds: float
) -> tuple[dict[str, list[Labels]], float]:
    """Thins the held-out photos where scoring them all would crowd out learning. Also gives the time to set aside."""
    needed = sum(times * _scoring_seconds(labels) for part, times in scorings.items() for labels in chosen[part])
    stride = 1 + int(needed // max(most_seconds, 1))
    return chosen | {part.value: chosen[part][::stride] for part in scorings}, needed / stride


def _scoring_seconds(labels: Labels) -> float:
    megapixels = labels.face.photo.width * labels.face.photo.height / 1e6
    return SCORING_SECONDS_PER_PHOTO + SCORING_SECONDS_PER_MEGAPIXEL * min(megapixels, MOST_MEGAPIXELS_COUNTED)


def _score(attempt: Attempt, mapper: Mapper, samples: list[Sample]) -> dict[str, Any]:
    return evaluate(mapper, samples, lambda _: attempt.report(LEARNING_SHARE_OF_BAR, "Scoring held-out photos"))


def _compare(attempt: Attempt, mapper: Mapper, rival: ModelVersion | None, samples: list[Sample]) -> tuple[bool, str]:
    """Whether the new model goes live, and why."""
    if rival is None:
        return True, "It went live as the mine's first model."
    if not samples:
        return True, f"It went live; there were too few photos to compare it with model {rival.number}."
    new, old = (_merit(_score(attempt, each, samples)) for each in (mapper, load_mapper(rival)))
    comparison = f"it scored {new:.2f} against model {rival.number}'s {old:.2f} on the same validation photos."
    return (True, f"It went live: {comparison}") if new >= old else (False, f"It did not go live: {comparison}")


def _merit(scores: dict[str, Any]) -> float:
    return fmean([scores[key] for key in ("miou", "map50") if scores[key] is not None] or [0])


def _entry(labels: Labels) -> dict[str, str | None]:
    revision = str(labels.source.pk) if isinstance(labels.source, Revision) else None
    return {"face": str(labels.face.pk), "sha256": labels.face.photo.sha256, "revision": revision}
