from lithoface.kpis.agreement import opinions_in
from lithoface.kpis.backlog import waits_in
from lithoface.kpis.decisions import decisions_in
from lithoface.kpis.models import Targets
from lithoface.kpis.records import Record
from lithoface.kpis.scope import Scope
from lithoface.kpis.stories import stories_in
from lithoface.mines.models import Mine


def targets_of(mine: Mine) -> Targets:
    return Targets.objects.filter(mine=mine).first() or Targets(mine=mine)


def records_in(scope: Scope, quick_seconds: float) -> list[Record]:
    """All that may count in the scope's period and place, of any person and model."""
    records = list(opinions_in(scope))
    for story in stories_in(scope):
        records += decisions_in(story, quick_seconds)
        records += waits_in(story, scope.now)
    return records
