"""Trains every stage that has labels, within one time budget."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from ml_worker import hardware, model_folder
from ml_worker.data import Policy, Sample
from ml_worker.domains.stage import DomainStage
from ml_worker.errors import LearningError
from ml_worker.loading import load_photos
from ml_worker.loop import fit
from ml_worker.network import Network
from ml_worker.objects.stage import ObjectStage
from ml_worker.pretrained import fetch_encoder, find_weights
from ml_worker.progress import Timetable
from ml_worker.stage import Stage
from ml_worker.store import ArrayStore
from ml_worker.threads import torch_threads

__all__ = ["Settings", "fetch_encoder", "train"]

SAVING_SECONDS = 1.0
TIDYING_SECONDS_PER_PHOTO = 0.005
# The most that each phase may take of the time that is left when it starts.
DOWNLOAD_SHARE = 0.7
READING_SHARE = 0.4
CALIBRATION_SHARE = 0.03

NO_LABELS = "There is nothing to learn from: draw domains or object boxes on at least one photo."
NO_TIME = "The time ran out before learning could start: allow more minutes."


@dataclass(frozen=True)
class Settings:
    deadline: float  # a time.time() by which train() has returned
    encoder: str = "mobilenetv3_large_100.ra_in1k"  # a timm name
    weights_folder: Path | None = None  # replaces the Hugging Face hub on a site with no internet
    seed: int = 0
    max_steps: int | None = None  # for each stage


def train(
    samples: Sequence[Sample],
    policies: Mapping[int, Policy],
    settings: Settings,
    folder: Path,
    report: Callable[[float, str], None],
) -> dict[str, Any]:
    """Writes a model into `folder`, and returns facts about the run.

    `policies` says, by object class, how much the rock under a box counts; a class that it omits counts in full.
    `report` and the samples' functions are called on this thread only, and may raise to stop the run.
    """
    reserve = SAVING_SECONDS + TIDYING_SECONDS_PER_PHOTO * len(samples)
    timetable = Timetable(settings.deadline - min(reserve, (settings.deadline - time.time()) / 5), report)
    torch.manual_seed(settings.seed)
    rng = np.random.default_rng(settings.seed)
    device = hardware.best_device()
    most_threads = torch.get_num_threads()
    networks: list[Network] = []
    facts = {}

    # Only the steps themselves gain from more threads.
    with TemporaryDirectory(prefix="lithoface-training-") as scratch, torch_threads(1):
        stages = _stages_for(samples, policies, ArrayStore(Path(scratch)))
        start = timetable.phase("Getting ready", DOWNLOAD_SHARE, bar_share=0.01)
        weights = find_weights(settings.encoder, settings.weights_folder, start.deadline, lambda: start.report(0))
        load_photos(samples, stages, timetable.phase("Reading photos", READING_SHARE, bar_share=0.05), rng)
        stages = [stage for stage in stages if stage.class_ids()]
        if not stages:
            raise LearningError(NO_LABELS)

        for index, stage in enumerate(stages):
            share = 1 / (len(stages) - index)
            phase = timetable.phase(stage.activity, share * (1 - CALIBRATION_SHARE))
            network = stage.build(settings.encoder, weights)
            hardware.place(network, device)
            most_steps = min(stage.enough_steps(), settings.max_steps or stage.enough_steps())
            steps = fit(stage, network, phase, most_steps, most_threads, rng)
            if not steps:
                raise LearningError(NO_TIME)
            # Half of what is left, so that its last photo cannot run past the deadline.
            stage.calibrate(network, timetable.phase(stage.activity, share / 2, bar_share=0))
            networks.append(network)
            seconds = round(phase.seconds_spent(), 1)
            facts[network.stage] = {"steps": steps, "seconds": seconds, "photos": stage.photo_count()}
        model_folder.write(folder, networks)

    report(1.0, "Finished")
    precision = str(hardware.training_precision(device)).removeprefix("torch.")
    return {"device": device.type, "precision": precision, "stages": facts}


def _stages_for(samples: Sequence[Sample], policies: Mapping[int, Policy], store: ArrayStore) -> list[Stage]:
    stages: list[Stage] = []
    if any(sample.mask for sample in samples):
        stages.append(DomainStage(samples, policies, store))
    if any(sample.boxes for sample in samples):
        stages.append(ObjectStage(samples, store))
    if not stages:
        raise LearningError(NO_LABELS)
    return stages
