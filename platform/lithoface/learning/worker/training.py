"""One training run, from the mine's labels to a scored model version. It runs in a process of its own."""

import functools
import math
import time
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import transaction

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.jobs.running import Attempt
from lithoface.learning import promotion, splits
from lithoface.learning.checkpoints import JobShelf
from lithoface.learning.labels import Labels, teaching_labels
from lithoface.learning.models import ModelVersion, Split
from lithoface.learning.selectors import live_model
from lithoface.learning.separability import mix_ups
from lithoface.learning.services import make_live
from lithoface.learning.snapshots import class_map_of, snapshot_of
from lithoface.learning.stored_weights import local_weights
from lithoface.learning.worker.model_files import fetch_folder, load_mapper, refusing_learning_errors, store_folder
from lithoface.learning.worker.reports import record_separability
from lithoface.learning.worker.samples import rules_of, stored_sample
from ml_worker.domains.separability import Separability
from ml_worker.drafting.mapper import Mapper
from ml_worker.evaluation import evaluate
from ml_worker.training import Lesson, Settings, train

SEED = 0
LEARNING_SHARE_OF_BAR = 0.95
# Time is set aside for scoring at these rates, which are generous for two cores.
SCORING_SECONDS_PER_PHOTO = 0.15
SCORING_SECONDS_PER_MEGAPIXEL = 0.04
MOST_SCORING_SHARE = 0.2
CLOSING_SECONDS = 4


class _TooAlike(Exception):
    """Stops a run before the U-Net."""


class _Judge:
    """Stops on domains that cannot be told apart, unless somebody has gone on with them, now or for the live model."""

    def __init__(self, attempt: Attempt, rival: ModelVersion | None) -> None:
        self.too_alike: list[list[int]] = []
        self._job = attempt.job
        self._tolerated = rival.facts["too_alike"] if rival else []

    def __call__(self, found: Separability) -> None:
        alike = [each for each in mix_ups(record_separability(self._job, found)) if each.is_too_alike]
        self.too_alike = [list(each.class_ids) for each in alike]
        new = [each for each in alike if list(each.class_ids) not in self._tolerated]
        if new and not self._job.arguments["go_on"]:
            raise _TooAlike(new[0].sentence)


def train_model(attempt: Attempt, deadline: float, scratch: Path) -> None:
    try:
        with refusing_learning_errors():
            _train(attempt, deadline, scratch)
    except _TooAlike as reason:
        attempt.stop_short(str(reason))


def _train(attempt: Attempt, deadline: float, scratch: Path) -> None:
    mine, arguments, folder = attempt.job.mine, attempt.job.arguments, scratch / "model"
    labelled = teaching_labels(mine)
    if not labelled:
        raise Refusal(translatable("The labels that this run was to learn from have since been rejected or removed."))
    rules, classes, rival = rules_of(mine), class_map_of(mine), live_model(mine)
    chosen = splits.split(mine.pk, labelled)
    snapshot = snapshot_of(chosen)
    scorings = {Split.TEST: 1, Split.VALIDATION: 2 if rival else 0}
    scored, scoring_seconds = _within_time(chosen, scorings, (deadline - time.time()) * MOST_SCORING_SHARE)
    judge = _Judge(attempt, rival)
    training, validation = ([stored_sample(each) for each in chosen[part]] for part in (Split.TRAIN, Split.VALIDATION))
    # A run that goes on later may have more labels, and must not be scored on photos that it has learnt from.
    shelf = JobShelf(attempt.job, before_saving=functools.cache(lambda: splits.keep(chosen)))

    facts = train(
        Lesson(training, validation, rules),
        Settings(
            deadline - scoring_seconds - CLOSING_SECONDS,
            settings.ENCODER,
            *local_weights(settings.ENCODER, scratch),
            fetch_folder(rival, scratch / "live") if rival and not arguments["afresh"] else None,
            SEED,
            shelf=shelf,
        ),
        folder,
        lambda fraction, doing: attempt.report(fraction * LEARNING_SHARE_OF_BAR, doing),
        judge,
    )

    def score(mapper: Mapper, part: Split) -> dict[str, Any]:
        samples = map(stored_sample, scored[part])
        return evaluate(
            mapper,
            samples,
            rules,
            lambda _: attempt.report(LEARNING_SHARE_OF_BAR, translatable("Scoring held-out photos")),
        )

    mapper = Mapper(folder)
    scores = score(mapper, Split.TEST) if scored[Split.TEST] else None
    # Somebody may have rolled back meanwhile, and it is the model live now that must be beaten.
    live, contest = live_model(mine), None
    if live and scored[Split.VALIDATION]:
        contest = score(mapper, Split.VALIDATION), score(load_mapper(live), Split.VALIDATION)
    goes_live, verdict = promotion.decide(live, contest)
    files = store_folder(folder)
    photos = {part: len(members) for part, members in (chosen | {Split.TEST: scored[Split.TEST]}).items()}

    with transaction.atomic():
        splits.keep(chosen)
        model = ModelVersion.objects.create(
            mine=mine,
            number=mine.models.count() + 1,
            files=files,
            started_from=rival if any(stage["is_inherited"] for stage in facts["stages"].values()) else None,
            classes=classes,
            snapshot=snapshot,
            facts=facts
            | {"minutes": arguments["minutes"], "seed": SEED, "photos": photos, "too_alike": judge.too_alike},
            scores=scores,
            verdict=verdict,
            created_by=attempt.job.created_by,
        )
        attempt.succeed(f"{model}: {verdict}")
        if goes_live:
            make_live(model)


def _within_time(
    chosen: dict[str, list[Labels]], scorings: dict[Split, int], most_seconds: float
) -> tuple[dict[Split, list[Labels]], float]:
    """Thins the held-out photos where scoring them all would crowd out learning. Also gives the time to set aside."""
    needed = sum(times * _scoring_seconds(labels) for part, times in scorings.items() for labels in chosen[part])
    stride = 1 + int(needed // max(most_seconds, 1))
    return {part: chosen[part][::stride] for part in scorings}, needed / stride


def _scoring_seconds(labels: Labels) -> float:
    return SCORING_SECONDS_PER_PHOTO + SCORING_SECONDS_PER_MEGAPIXEL * math.prod(labels.photo.size) / 1e6
