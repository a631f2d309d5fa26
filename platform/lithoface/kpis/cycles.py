"""Splits the time from a face's capture to its first acceptance into stages that add up to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from lithoface.kpis.stories import Step, Story
from lithoface.kpis.tags import Stage
from lithoface.maps.models import EventKind

HOUR = timedelta(hours=1)
# For each step that is somebody's work: the wait for it, the work, and both where it was not timed.
_REVIEW = (Stage.AWAITING_REVIEWER, Stage.REVIEWING, Stage.REVIEW_UNTIMED)
WORK: dict[str, tuple[Stage, Stage, Stage]] = {
    EventKind.SUBMITTED: (Stage.AWAITING_GEOLOGIST, Stage.EDITING, Stage.MAPPING_UNTIMED),
    EventKind.REJECTED: _REVIEW,
    EventKind.ACCEPTED: _REVIEW,
}


@dataclass(frozen=True, slots=True)
class Cycle:
    hours: float
    # A stage that the face did not go through, or that was not timed, is absent.
    stages: dict[Stage, float]
    # None unless every submission and decision was timed.
    hands_on_hours: float | None

    @property
    def waiting_hours(self) -> float | None:
        # Drawing offline can come before a cycle that starts at the upload.
        return None if self.hands_on_hours is None else max(0, self.hours - self.hands_on_hours)


def cycle_of(story: Story, steps: Sequence[Step]) -> Cycle:
    """`steps` end with the first acceptance."""
    stages: dict[Stage, float] = {}
    start = reached = story.started_at
    for stage, end in _stage_ends(story, steps):
        # Time that two stages share, as when a face is drawn before it is uploaded, goes to the first.
        end = max(reached, min(end, steps[-1].at))
        stages[stage] = stages.get(stage, 0) + (end - reached) / HOUR
        reached = end
    seconds = [step.hands_on_seconds for step in steps if step.kind in WORK]
    hands_on = None if None in seconds else sum(filter(None, seconds)) / HOUR.total_seconds()
    return Cycle((reached - start) / HOUR, stages, hands_on)


def _stage_ends(story: Story, steps: Sequence[Step]) -> Iterator[tuple[Stage, datetime]]:
    if story.captured_at:
        yield Stage.UPLOADING, story.uploaded_at
    work = [step for step in steps if step.kind in WORK]
    first_draft = next((step for step in steps if step.kind == EventKind.DRAFTED), None)
    if first_draft and work[0].model:
        yield Stage.DRAFTING, first_draft.at
    for step in work:
        waiting, working, untimed = WORK[step.kind]
        if step.began_at:
            yield waiting, step.began_at
        yield working if step.began_at else untimed, step.at
