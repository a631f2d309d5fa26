"""The things that figures count, each of one face."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from lithoface.kpis.cycles import Cycle
from lithoface.kpis.period import Period
from lithoface.kpis.tags import Kind


@dataclass(slots=True)
class Record:
    face: UUID
    at: datetime
    tags: set[str]
    # Those whom a filter by person finds it under.
    people: set[UUID | None]
    model: int | None
    # Some of its face's history is. A real decision can end a cycle that the demo began.
    is_simulated: bool
    author: UUID | None = None
    reviewer: UUID | None = None
    cycle: Cycle | None = None
    review_seconds: float | None = None
    changed_share: float | None = None
    draft_iou: float | None = None
    agreement: float | None = None
    age_hours: float | None = None
    hours_to_3d: float | None = None
    # When a face left the backlog.
    until: datetime | None = None


def having(records: Iterable[Record], *tags: str) -> list[Record]:
    wanted = set(tags)
    return [record for record in records if wanted <= record.tags]


def spread_over(records: Iterable[Record], periods: Sequence[Period]) -> list[list[Record]]:
    """The records that count in each of some consecutive periods."""
    start, ends = periods[0].start, [period.end for period in periods]
    parts: list[list[Record]] = [[] for _ in periods]
    for record in records:
        first = bisect_right(ends, record.at)
        if Kind.OPEN in record.tags:
            counts_in = parts
        elif Kind.BACKLOG in record.tags:
            counts_in = parts[first : bisect_right(ends, record.until) if record.until else None]
        else:
            counts_in = parts[first : first + 1] if record.at >= start else []
        for part in counts_in:
            part.append(record)
    return parts
