"""The records of a face's arrival, and of the times for which it waited to be accepted."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from lithoface.kpis.cycles import HOUR
from lithoface.kpis.records import Record
from lithoface.kpis.stories import Story
from lithoface.kpis.tags import OPEN_STATES, Age, Kind
from lithoface.maps.models import EventKind

AGE_LIMITS = {Age.UNDER_A_DAY: 24, Age.UNDER_3_DAYS: 72, Age.UNDER_A_WEEK: 168}


def waits_in(story: Story, now: datetime) -> Iterator[Record]:
    record = partial(
        Record,
        face=story.face,
        people={step.actor for step in story.steps},
        model=story.steps[-1].model,
        is_simulated=story.is_simulated,
    )
    since = None
    if all(step.kind != EventKind.IMPORTED for step in story.steps):
        since = story.uploaded_at
        yield record(at=since, tags={Kind.ARRIVAL})
    aged_from = story.started_at
    for step in story.steps:
        if step.kind == EventKind.ACCEPTED and since:
            yield record(at=since, tags={Kind.BACKLOG}, until=step.at)
            since = None
        elif step.kind == EventKind.REOPENED:
            since = aged_from = step.at
    if since and story.state in OPEN_STATES:
        hours = max(0, (now - aged_from) / HOUR)
        age = next((age for age, limit in AGE_LIMITS.items() if hours < limit), Age.OLDER)
        yield record(at=since, tags={Kind.BACKLOG})
        yield record(at=aged_from, tags={Kind.OPEN, story.state, age}, age_hours=hours)
