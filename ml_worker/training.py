"""Trains every stage that has labels, within one time budget."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from ml_worker import calibrating, hardware, model_folder
from ml_worker.data import Rules, Sample
from ml_worker.domains.separability import Separability, check_separability
from ml_worker.domains.stage import DomainStage
from ml_worker.drafting.mapper import Mapper
from ml_worker.encoder import Encoder
from ml_worker.errors import LearningError
from ml_worker.loading import load_photos
from ml_worker.loop import Course, fit
from ml_worker.model_folder import FORMAT_VERSION, Manifest
from ml_worker.network import Network
from ml_worker.objects.detector import read_official_weights
from ml_worker.objects.stage import ObjectStage
from ml_worker.pretrained import find_weights
from ml_worker.progress import Phase, Timetable
from ml_worker.resuming import Bookmarks, Shelf
from ml_worker.stage import Stage
from ml_worker.store import ArrayStore
from ml_worker.threads import torch_threads

TIDYING_SECONDS = 1.0
TIDYING_SECONDS_PER_PHOTO = 0.003
EXPORT_SECONDS = 2.5  # for each network
DRAFTING_SECONDS = 0.1
# The most that each phase may take of the time that is left when it starts.
DOWNLOAD_SHARE = 0.7
READING_SHARE = 0.3
SEPARABILITY_SHARE = 0.15
CALIBRATION_SHARE = 0.05
EXPORT_SHARE = 0.3

NO_LABELS = "There is nothing to learn from: draw domains or object boxes on at least one photo."
NO_TIME = "The time ran out before learning could start: allow more minutes."


@dataclass(frozen=True)
class Settings:
    deadline: float  # a time.time() by which train() has returned
    encoder: str = "mobilenetv3_large_100.ra_in1k"  # a timm name
    weights_folder: Path | None = None  # replaces the Hugging Face hub on a site with no internet
    yolo_weights: Path | None = None  # an official file, which replaces the encoder in the detector
    start_from: Path | None = None  # the folder of an earlier model
    seed: int = 0
    max_steps: int | None = None  # for each stage
    plain: bool = False  # no augmentation but crops and flips
    shelf: Shelf | None = None  # keeps the run's progress, and holds that of an attempt which was killed


@dataclass(frozen=True)
class Lesson:
    training: Sequence[Sample]
    # These choose the checkpoints and the calibration.
    validation: Sequence[Sample] = ()
    rules: Rules = field(default_factory=Rules)


def train(
    lesson: Lesson,
    settings: Settings,
    folder: Path,
    report: Callable[[float, str], None],
    judge: Callable[[Separability], None] | None = None,
) -> dict[str, Any]:
    """Writes a model into `folder`, and returns facts about the run.

    `judge` hears how well the domains can be told apart, before the U-Net starts. It, `report` and the samples'
    functions are called on this thread only, and may raise to stop the run.
    """
    budget = settings.deadline - time.time()
    tidying = min(TIDYING_SECONDS + TIDYING_SECONDS_PER_PHOTO * len(lesson.training), budget / 5)
    timetable = Timetable(settings.deadline - tidying, report)
    torch.manual_seed(settings.seed)
    rng = np.random.default_rng(settings.seed)
    device, most_threads = hardware.best_device(), torch.get_num_threads()
    networks: list[Network] = []
    facts = {}

    # Only the steps themselves gain from more threads.
    with (
        TemporaryDirectory(prefix="lithoface-training-") as scratch,
        closing(ArrayStore(Path(scratch))) as store,
        torch_threads(1),
    ):
        stages = _stages_for(lesson, store)
        start = timetable.phase("Getting ready", DOWNLOAD_SHARE, bar_share=0.01)
        weights = find_weights(settings.encoder, settings.weights_folder, start.deadline, lambda: start.report(0))
        official = read_official_weights(settings.yolo_weights) if settings.yolo_weights else None
        reading = timetable.phase("Reading photos", READING_SHARE, bar_share=0.05)
        reading_seconds = load_photos(lesson.training, lesson.validation, stages, reading, rng)
        stages = [stage for stage in stages if stage.class_ids()]
        if not stages:
            raise LearningError(NO_LABELS)
        if judge and isinstance(stages[0], DomainStage) and len(stages[0].class_ids()) > 1:
            encoder = Encoder(settings.encoder, weights)
            hardware.place(encoder, device)
            checking = timetable.phase("Checking that the domains differ", SEPARABILITY_SHARE, bar_share=0.02)
            judge(check_separability(stages[0].patches, encoder, checking, np.random.default_rng(settings.seed)))

        finishing = _finishing_seconds(lesson, len(stages), budget, reading_seconds)
        for index, stage in enumerate(stages):
            network: Network
            if isinstance(stage, ObjectStage) and official and settings.yolo_weights:
                network = stage.build_official(settings.yolo_weights.stem, official)
            else:
                network = stage.build(settings.encoder, weights)
            bookmarks = Bookmarks(settings.shelf, network.stage, network.blueprint, budget)
            share = 1 / (len(stages) - index)
            spent = bookmarks.found.seconds if bookmarks.found else 0
            phase = timetable.phase(stage.activity, share, share * (1 - CALIBRATION_SHARE), finishing, spent)
            facts[network.stage] = _learn(stage, network, lesson, settings, phase, most_threads, rng, bookmarks)
            networks.append(network)
        _finish(networks, lesson, folder, timetable)

    report(1.0, "Finished")
    precision = str(hardware.training_precision(device)).removeprefix("torch.")
    return {"device": device.type, "precision": precision, "stages": facts}


def _stages_for(lesson: Lesson, store: ArrayStore) -> list[DomainStage | ObjectStage]:
    stages: list[DomainStage | ObjectStage] = []
    if any(sample.mask for sample in lesson.training):
        stages.append(DomainStage(lesson.training, lesson.rules.policies, store))
    if any(sample.boxes for sample in lesson.training):
        stages.append(ObjectStage(lesson.training, store))
    if not stages:
        raise LearningError(NO_LABELS)
    return stages


def _learn(
    stage: Stage[Any],
    network: Network,
    lesson: Lesson,
    settings: Settings,
    phase: Phase,
    most_threads: int,
    rng: np.random.Generator,
    bookmarks: Bookmarks,
) -> dict[str, Any]:
    course = Course(
        most_steps=min(stage.enough_steps(), settings.max_steps or stage.enough_steps()),
        most_threads=most_threads,
        is_inherited=settings.start_from is not None and network.inherit(settings.start_from),
        has_core=any(sample.is_core for sample in lesson.training),
        plain=settings.plain,
    )
    hardware.place(network, hardware.best_device())
    run = fit(stage, network, phase, course, rng, bookmarks)
    if not run["steps"]:
        raise LearningError(NO_TIME)
    return run | {
        "seconds": round(phase.seconds_spent(), 1),
        "photos": stage.photo_count(),
        "validation_photos": stage.held_out_count(),
        "backbone": network.blueprint.encoder,
        "is_inherited": course.is_inherited,
    }


def _finishing_seconds(lesson: Lesson, networks: int, budget: float, reading_seconds: float) -> float:
    fewest, most = (
        (reading_seconds + DRAFTING_SECONDS)
        * sum(min(len(part), limit) for part in (lesson.training, lesson.validation))
        for limit in (calibrating.FEWEST_PHOTOS, calibrating.MOST_PHOTOS)
    )
    calibration = max(fewest, min(most, budget * CALIBRATION_SHARE))
    return min(networks * EXPORT_SECONDS, budget * EXPORT_SHARE) + calibration


def _finish(networks: Sequence[Network], lesson: Lesson, folder: Path, timetable: Timetable) -> None:
    phase = timetable.phase("Calibrating confidence", 1)
    for network in networks:
        network.write(folder)
    mapper = Mapper(folder, Manifest(FORMAT_VERSION, {network.stage: network.blueprint for network in networks}))
    # A model that has learnt from faces will be shown faces.
    known = [sample for sample in lesson.training if not sample.is_core] or lesson.training
    # Last, so that a folder with a manifest is a whole model.
    model_folder.write_manifest(folder, calibrating.calibrated(mapper, known, lesson.validation, lesson.rules, phase))
