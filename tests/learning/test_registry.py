import json

import pytest
from django.core.files.storage import default_storage

from lithoface.jobs.models import JobKind, JobState
from lithoface.learning.labels import teaching_labels
from lithoface.learning.promotion import decide
from lithoface.learning.snapshots import snapshot_of
from tests.support import TWO_DOMAINS, document, rectangle


def scored(miou, map50=None):
    return {"miou": miou, "map50": map50}


@pytest.mark.parametrize(
    ("contest", "goes_live"),
    [
        ((scored(0.71), scored(0.70)), True),
        ((scored(0.70), scored(0.70)), False),
        ((scored(0.75, 0.4), scored(0.70, 0.6)), False),
        (None, False),
    ],
)
def test_a_later_model_goes_live_only_by_beating_the_live_one(new_model, contest, goes_live):
    assert decide(new_model(), contest)[0] == goes_live


def test_a_snapshot_keeps_a_drawing_that_changes_afterwards(mine, geologist):
    face = geologist.upload()
    geologist.save(face)
    [entry] = snapshot_of({"train": teaching_labels(mine)})["train"]
    geologist.save(face, document(rectangle(0, 0, 9, 9)))
    with default_storage.open(entry["document"]) as kept:
        assert json.load(kept) == TWO_DOMAINS


def test_training_starts_by_itself_after_the_number_of_accepted_maps_set(mine, geologist, reviewer, administrator):
    runs = mine.jobs.filter(kind=JobKind.TRAIN)

    def runs_after_an_acceptance():
        face = geologist.upload()
        geologist.submit(face)
        reviewer.accept(face)
        return runs.count()

    assert runs_after_an_acceptance() == 0
    geologist.ok("POST", "training", {"minutes": 3})
    administrator.ok("PATCH", "", {"retrain_after": 2})
    assert [runs_after_an_acceptance() for _ in range(2)] == [1, 1], "One is under way."
    runs.update(state=JobState.DONE)
    assert runs_after_an_acceptance() == 2
    runs.update(state=JobState.DONE)
    assert [runs_after_an_acceptance() for _ in range(2)] == [2, 3]
    assert runs[0].arguments == {"minutes": 3, "go_on": False, "afresh": False}
