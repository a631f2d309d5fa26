"""The headlines, and what they were counted over."""

from django.utils.translation import gettext as _

from lithoface.kpis.exports.words import headline_names
from lithoface.kpis.exports.writing import Cell, Table
from lithoface.kpis.report import Report


def summary(report: Report) -> Table:
    head = [_("Figure"), _("Value"), _("Count"), _("Target"), _("Target met")]
    verdicts = {True: _("Yes"), False: _("No"), None: None}
    rows: list[list[Cell]] = [
        [*headline_names(name), each.value, each.count, each.target, verdicts[each.is_met]]
        for name, each in report.headlines.items()
    ]
    rows += [[name, value, None, None, None] for name, value in _scope(report).items() if value is not None]
    return Table(_("Summary"), head, rows)


def _scope(report: Report) -> dict[str, Cell]:
    scope, choices = report.scope, report.choices
    heading = next((each for each in choices.headings if each.pk == scope.heading), None)
    level = next((each.level for each in choices.headings if each.level_id == scope.level or each == heading), None)
    return {
        _("Mine"): scope.mine.name,
        _("First day"): scope.period.first,
        _("Last day"): scope.period.last,
        _("Time zone"): scope.mine.time_zone,
        _("Level"): level.name if level else None,
        _("Heading"): heading.name if heading else None,
        _("Person"): next((str(each) for each in choices.people if each.pk == scope.person), None),
        _("Model"): scope.model,
        _("Too quick is under (s)"): report.targets.quick_seconds,
    }
