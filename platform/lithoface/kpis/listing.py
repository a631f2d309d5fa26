"""The faces behind a figure, each with its own values."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from lithoface.accounts.models import User
from lithoface.kpis.batches import in_batches
from lithoface.kpis.records import Record, having
from lithoface.kpis.tags import TAGS, Kind, Stage, Trait
from lithoface.maps.models import Face


@dataclass(frozen=True)
class Row:
    record: Record
    name: str
    level: str | None
    heading: str | None
    author: str | None
    reviewer: str | None

    @property
    def tags(self) -> list[str]:
        return [tag for tag in TAGS if tag in self.record.tags]


def behind(records: Sequence[Record], tags: Sequence[str]) -> list[Record]:
    """The worst first where the tags name a measure, and else the latest."""

    def badness(record: Record) -> float:
        if stage := next((stage for stage in Stage if stage in tags), None):
            return record.cycle.stages[stage] if record.cycle else 0
        if record.cycle and Trait.HANDS_ON in tags:
            return record.cycle.hands_on_hours or 0
        if record.cycle and Trait.CYCLE in tags:
            return record.cycle.hours
        if Trait.IN_3D in tags:
            return record.hours_to_3d or 0
        if Trait.SCORED in tags:
            return record.changed_share or 0
        if Kind.OPINION in tags:
            return -(record.agreement or 0)
        return (record.age_hours or 0) if Kind.OPEN in tags else 0

    return sorted(having(records, *tags), key=lambda record: (badness(record), record.at, record.face), reverse=True)


def named(records: Sequence[Record]) -> list[Row]:
    described = Face.objects.order_by().values_list("id", "name", "heading__level__name", "heading__name")
    faces = {
        face[0]: face[1:]
        for ids in in_batches({record.face for record in records})
        for face in described.filter(pk__in=ids)
    }
    users = User.objects.filter(
        pk__in={each for record in records for each in (record.author, record.reviewer) if each}
    )
    names: dict[UUID | None, str] = {user.pk: str(user) for user in users}
    return [Row(each, *faces[each.face], names.get(each.author), names.get(each.reviewer)) for each in records]
