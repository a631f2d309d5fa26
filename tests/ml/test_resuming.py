import time
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from ml_worker import progress, resuming
from ml_worker.domains.stage import DomainStage
from ml_worker.objects.stage import ObjectStage
from tests.ml.made_up import photo, source, train_briefly

SAMPLE = photo(0, (128, 128))
STEPS = 6


class Killed(BaseException):
    pass


class Shelf(dict):
    load = dict.get
    save = dict.__setitem__


@pytest.fixture(autouse=True)
def saving_at_every_step(monkeypatch):
    monkeypatch.setattr(resuming.Bookmarks, "is_due", lambda self: True)


def watch(monkeypatch, stage, kill_at=None):
    """Collects the weights that each step starts from."""
    loss, seen = stage.loss, []

    def watched(self, network, images, targets):
        seen.append(torch.cat([each.detach().flatten() for each in network.parameters()]))
        if len(seen) == kill_at:
            raise Killed
        return loss(self, network, images, targets)

    monkeypatch.setattr(stage, "loss", watched)
    return seen


def killed_run(stage, weights, folder):
    shelf = Shelf()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        seen = watch(patch, stage, kill_at=4)
        train_briefly([SAMPLE], weights, folder, STEPS, validation=[SAMPLE], shelf=shelf)
    return shelf, seen[-1]


def test_a_killed_run_goes_on_from_the_very_weights_that_it_had_reached(weights, tmp_path, monkeypatch):
    shelf, reached = killed_run(DomainStage, weights, tmp_path)
    seen = watch(monkeypatch, DomainStage)
    stages = train_briefly([SAMPLE], weights, tmp_path, STEPS, validation=[SAMPLE], shelf=shelf)["stages"]

    assert torch.equal(seen[0], reached)
    assert len(seen) == STEPS - 3
    assert [(each["resumed_at_step"], each["steps"]) for each in stages.values()] == [(3, STEPS), (0, STEPS)]
    assert stages["domains"]["curve"][0]["step"] < 3


def test_a_stage_that_had_finished_is_not_learnt_again(weights, tmp_path, monkeypatch):
    train_briefly([SAMPLE], weights, tmp_path / "whole", STEPS, validation=[SAMPLE])
    shelf, _ = killed_run(ObjectStage, weights, tmp_path)
    seen = watch(monkeypatch, DomainStage)
    stages = train_briefly([SAMPLE], weights, tmp_path / "resumed", STEPS, validation=[SAMPLE], shelf=shelf)["stages"]

    assert (seen, stages["objects"]["resumed_at_step"]) == ([], 3)
    whole, resumed = (load_file(tmp_path / run / "domains.safetensors") for run in ("whole", "resumed"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


def test_a_stage_whose_classes_have_changed_starts_again(weights, tmp_path):
    shelf, _ = killed_run(DomainStage, weights, tmp_path)
    new_rock = replace(SAMPLE, mask=source(np.array([[3]], np.uint8)))
    stages = train_briefly([SAMPLE, new_rock], weights, tmp_path, shelf=shelf)["stages"]
    assert stages["domains"]["resumed_at_step"] == 0


def test_the_time_that_an_earlier_attempt_spent_is_not_given_again(monkeypatch):
    now = time.time()
    monkeypatch.setattr(progress, "time", SimpleNamespace(time=lambda: now))
    timetable = progress.Timetable(now + 100, lambda *report: None)
    first = timetable.phase("First", 0.5, spent=30)
    assert (first.seconds_spent(), first.seconds_left()) == pytest.approx((30, 20))
    now += 20
    assert timetable.phase("Second", 1).seconds_left() == pytest.approx(50)
