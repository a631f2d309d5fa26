"""All that the dashboard and the exports show."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from lithoface.kpis.alerts import Alert, alerts_of
from lithoface.kpis.choices import Choices, choices_in
from lithoface.kpis.figures import Figures
from lithoface.kpis.headlines import Headline, headlines_of
from lithoface.kpis.records import Record, having, spread_over
from lithoface.kpis.scope import Scope
from lithoface.kpis.selectors import records_in, targets_of
from lithoface.kpis.summaries import Spread
from lithoface.kpis.tags import OPEN_STATES, REASONS, Age, Kind, Method, Outcome, Stage, Trait

# What a reader should know before trusting the rate and the cycle time.
CAVEATS = (Trait.TOO_QUICK, Trait.UNTIMED, Trait.OWN, Trait.REVISION, Kind.WITHDRAWAL, Trait.FROM_UPLOAD, Trait.RETIMED)


@dataclass(frozen=True)
class StageTime:
    tags: tuple[str, ...]
    hours: Spread
    # Over all cycles, whether they had the stage or not, so that the stages add up to the mean cycle.
    mean_hours: float | None


class Report:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.targets = targets_of(scope.mine)
        self._everybodys = records_in(scope, self.targets.quick_seconds)
        self._records = [record for record in self._everybodys if self._is_chosen(record)]
        [in_period] = spread_over(self._records, [scope.period])
        self.total = Figures(in_period, scope.period)

    @property
    def choices(self) -> Choices:
        return choices_in(self.scope, self._everybodys)

    @property
    def headlines(self) -> dict[str, Headline]:
        return headlines_of(self.total, self.targets)

    @property
    def series(self) -> list[Figures]:
        parts = self.scope.period.parts()
        dated = (record for record in self._records if Kind.OPEN not in record.tags)
        return list(map(Figures, spread_over(dated, parts), parts, strict=True))

    @property
    def outcomes(self) -> list[Figures]:
        decisions = self.total.narrowed(Kind.DECISION)
        return [*_split(decisions, [Method.WITH_DRAFT, Method.WITHOUT_DRAFT]), decisions]

    @property
    def reasons(self) -> list[Figures]:
        reasons = _split(self.total.narrowed(Kind.DECISION, Outcome.REJECTED), REASONS)
        return sorted((reason for reason in reasons if reason.count), key=lambda reason: -reason.count)

    @property
    def caveats(self) -> list[Figures]:
        return _split(self.total, CAVEATS)

    @property
    def stages(self) -> list[StageTime]:
        spreads = {stage: self.total.stage(stage) for stage in Stage}
        return [
            StageTime((stage,), hours, sum(hours.values) / self.total.cycle.count if hours.count else None)
            for stage, hours in spreads.items()
        ]

    @property
    def methods(self) -> list[Figures]:
        cycles = self.total.narrowed(Trait.CYCLE)
        return [*_split(cycles, [Method.WITH_DRAFT, Method.ASSISTED, Method.MANUAL]), cycles]

    @property
    def open_by_state(self) -> list[Figures]:
        return _split(self.total.narrowed(Kind.OPEN), OPEN_STATES)

    @property
    def open_by_age(self) -> list[Figures]:
        return _split(self.total.narrowed(Kind.OPEN), Age)

    @cached_property
    def models(self) -> list[Figures]:
        drafted = having(self.total.records, Method.WITH_DRAFT) + having(self.total.records, Kind.OPINION)
        return [
            Figures([record for record in drafted if record.model == number], self.scope.period, model=number)
            for number in sorted({record.model for record in drafted if record.model})
        ]

    @property
    def alerts(self) -> list[Alert]:
        return alerts_of(self.total, self.models)

    @property
    def simulated_decisions(self) -> int:
        return self.total.number(Trait.SIMULATED)

    @property
    def is_simulated(self) -> bool:
        return any(record.is_simulated for record in self.total.records)

    def _is_chosen(self, record: Record) -> bool:
        person, model = self.scope.person, self.scope.model
        return (person is None or person in record.people) and model in (None, record.model)


def _split(figures: Figures, tags: Iterable[str]) -> list[Figures]:
    return [figures.narrowed(tag) for tag in tags]
