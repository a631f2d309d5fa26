"""Every figure, of any set of records: the whole period's, a day's, a model's."""

from dataclasses import dataclass
from functools import cached_property

from lithoface.kpis.cycles import Cycle
from lithoface.kpis.period import Period
from lithoface.kpis.records import Record, having
from lithoface.kpis.summaries import Rate, Spread
from lithoface.kpis.tags import Kind, Outcome, Stage, Trait


@dataclass
class Figures:
    records: list[Record]
    period: Period
    # What picked these records from the period's.
    tags: tuple[str, ...] = ()
    model: int | None = None

    def narrowed(self, *tags: str) -> Figures:
        return Figures(having(self.records, *tags), self.period, (*self.tags, *tags), self.model)

    def number(self, *tags: str) -> int:
        return len(having(self.records, *tags))

    @property
    def count(self) -> int:
        return len(self.records)

    @cached_property
    def acceptance(self) -> Rate:
        return Rate(self.number(Outcome.ACCEPTED), self.number(Kind.DECISION))

    @cached_property
    def first_pass(self) -> Rate:
        return Rate(self.number(Trait.FIRST_DECISION, Outcome.ACCEPTED), self.number(Trait.FIRST_DECISION))

    @cached_property
    def too_quick(self) -> Rate:
        return Rate(self.number(Trait.TOO_QUICK), self.acceptance.count - self.number(Trait.UNTIMED))

    @property
    def unchanged(self) -> int:
        return self.number(Outcome.UNCHANGED)

    @property
    def corrected(self) -> int:
        return self.number(Outcome.CORRECTED)

    @property
    def rejected(self) -> int:
        return self.acceptance.of - self.acceptance.count

    @cached_property
    def cycle(self) -> Spread:
        return Spread(cycle.hours for cycle in self._cycles)

    @cached_property
    def hands_on(self) -> Spread:
        return Spread(cycle.hands_on_hours for cycle in self._cycles)

    @cached_property
    def waiting(self) -> Spread:
        return Spread(cycle.waiting_hours for cycle in self._cycles)

    @cached_property
    def time_to_3d(self) -> Spread:
        return Spread(record.hours_to_3d for record in self.records)

    def stage(self, stage: Stage) -> Spread:
        return Spread(cycle.stages.get(stage) for cycle in self._cycles)

    @cached_property
    def changed_share(self) -> Spread:
        return Spread(record.changed_share for record in self._scored)

    @cached_property
    def draft_iou(self) -> Spread:
        return Spread(record.draft_iou for record in self._scored)

    @cached_property
    def agreement(self) -> Spread:
        return Spread(record.agreement for record in self.records)

    @cached_property
    def draft_iou_of_opinions(self) -> Spread:
        return Spread(record.draft_iou for record in having(self.records, Kind.OPINION))

    @cached_property
    def age(self) -> Spread:
        return Spread(record.age_hours for record in self.records)

    @property
    def arrivals(self) -> int:
        return self.number(Kind.ARRIVAL)

    @property
    def backlog(self) -> int:
        return self.number(Kind.BACKLOG)

    @cached_property
    def _cycles(self) -> list[Cycle]:
        return [record.cycle for record in self.records if record.cycle]

    @cached_property
    def _scored(self) -> list[Record]:
        return having(self.records, Trait.SCORED)
