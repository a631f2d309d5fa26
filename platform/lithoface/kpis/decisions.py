"""The records of what reviewers did to a face."""

from collections.abc import Iterator

from lithoface.kpis.cycles import HOUR, cycle_of
from lithoface.kpis.records import Record
from lithoface.kpis.stories import Step, Story
from lithoface.kpis.tags import Kind, Method, Outcome, Trait
from lithoface.maps.models import EventKind

DECISIONS = (EventKind.ACCEPTED, EventKind.REJECTED)
SIGNINGS = {EventKind.ACCEPTED, EventKind.IMPORTED}
TAKINGS_BACK = {EventKind.WITHDRAWN, EventKind.SUPERSEDED}


def decisions_in(story: Story, quick_seconds: float) -> Iterator[Record]:
    kinds = [step.kind for step in story.steps]
    submission = None
    for index, step in enumerate(story.steps):
        if step.kind == EventKind.SUBMITTED:
            submission = step
        elif step.kind == EventKind.WITHDRAWN:
            signed = (each for each in reversed(story.steps[:index]) if each.kind in SIGNINGS)
            if next(signed, step).kind == EventKind.ACCEPTED:
                yield _record(story, step, submission, {Kind.WITHDRAWAL})
        elif step.kind in DECISIONS and submission:
            record = _record(story, step, submission, {Kind.DECISION, *_method(submission)})
            record.review_seconds = step.hands_on_seconds
            if step.is_simulated:
                record.tags.add(Trait.SIMULATED)
            before = set(kinds[:index])
            if before.isdisjoint((*DECISIONS, EventKind.IMPORTED)):
                record.tags.add(Trait.FIRST_DECISION)
            if step.kind == EventKind.REJECTED:
                record.tags |= {Outcome.REJECTED, step.category or Trait.NO_REASON}
            else:
                record.tags.update(_acceptance(step, submission, quick_seconds))
                if before.isdisjoint(SIGNINGS):
                    _add_cycle(record, story, story.steps[: index + 1])
                else:
                    record.tags.add(Trait.REVISION)
                stands = TAKINGS_BACK.isdisjoint(kinds[index:])
                _add_3d(record, step, stands=stands)
                # A map that no longer stands is no truth to score a draft against.
                if step.changed_share is not None and stands:
                    record.tags.add(Trait.SCORED)
                    record.changed_share, record.draft_iou = step.changed_share, step.draft_iou
            yield record


def _record(story: Story, step: Step, submission: Step | None, tags: set[str]) -> Record:
    author = submission.actor if submission else None
    return Record(story.face, step.at, tags, {author, step.actor}, step.model, story.is_simulated, author, step.actor)


def _method(submission: Step) -> list[Method]:
    if submission.model:
        return [Method.WITH_DRAFT]
    return [Method.WITHOUT_DRAFT, Method.ASSISTED if submission.is_assisted else Method.MANUAL]


def _acceptance(step: Step, submission: Step, quick_seconds: float) -> Iterator[str]:
    yield Outcome.ACCEPTED
    is_corrected = step.differs_from_draft if step.model else step.is_corrected
    yield Outcome.CORRECTED if is_corrected else Outcome.UNCHANGED
    if step.is_own:
        yield Trait.OWN
    # Timed or not, nobody looked for longer than the map had been submitted.
    seconds = (step.at - submission.at).total_seconds() if step.hands_on_seconds is None else step.hands_on_seconds
    if seconds < quick_seconds:
        yield Trait.TOO_QUICK
    elif step.hands_on_seconds is None:
        yield Trait.UNTIMED


def _add_3d(record: Record, step: Step, *, stands: bool) -> None:
    if step.seconds_to_3d is not None:
        record.tags.add(Trait.IN_3D)
        record.hours_to_3d = step.seconds_to_3d / HOUR.total_seconds()
    elif stands:
        record.tags.add(Trait.AWAITING_3D)


def _add_cycle(record: Record, story: Story, steps: list[Step]) -> None:
    record.cycle = cycle_of(story, steps)
    record.tags |= {Trait.CYCLE, *record.cycle.stages}
    if record.cycle.hands_on_hours is not None:
        record.tags.add(Trait.HANDS_ON)
    if not story.captured_at:
        record.tags.add(Trait.FROM_UPLOAD)
    if any(step.kind == EventKind.RETIMED for step in story.steps):
        record.tags.add(Trait.RETIMED)
