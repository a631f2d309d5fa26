"""The dashboard's tables. Shares run from 0 to 1, and a cell with nothing to count is empty."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _

from lithoface.kpis.exports.faces import faces
from lithoface.kpis.exports.summary import summary
from lithoface.kpis.exports.words import TAG_WORDS, headline_names, row_name
from lithoface.kpis.exports.writing import Cell, Table
from lithoface.kpis.figures import Figures
from lithoface.kpis.report import Report
from lithoface.kpis.summaries import Rate
from lithoface.kpis.tags import Kind, Outcome


def outcomes(report: Report) -> Table:
    def rate(rate: Rate) -> list[Cell]:
        return [rate.value, rate.low, rate.high]

    head = [_("Maps"), *(str(TAG_WORDS[tag]) for tag in (Outcome.UNCHANGED, Outcome.CORRECTED, Outcome.REJECTED))]
    for name in headline_names("acceptance_rate", "first_pass_rate"):
        head += [name, _("%(rate)s, lower bound") % {"rate": name}, _("%(rate)s, upper bound") % {"rate": name}]
    rows: list[list[Cell]] = [
        [row_name(row.tags), row.unchanged, row.corrected, row.rejected, *rate(row.acceptance), *rate(row.first_pass)]
        for row in report.outcomes
    ]
    return Table(_("Decisions"), head, rows)


def stages(report: Report) -> Table:
    head = [_("Stage"), _("Faces"), _("Median (h)"), _("90th percentile (h)"), _("Part of the mean cycle (h)")]
    rows: list[list[Cell]] = [
        [row_name(row.tags), row.hours.count, row.hours.median, row.hours.p90, row.mean_hours] for row in report.stages
    ]
    return Table(_("Stages"), head, rows)


def methods(report: Report) -> Table:
    head = [_("Maps"), _("Faces"), *headline_names("median_hours", "p90_hours"), _("Timed faces")]
    head += [*headline_names("hands_on_hours"), _("Waiting, median (h)")]
    rows: list[list[Cell]] = [
        [
            row_name(row.tags),
            row.count,
            row.cycle.median,
            row.cycle.p90,
            row.hands_on.count,
            row.hands_on.median,
            row.waiting.median,
        ]
        for row in report.methods
    ]
    return Table(_("Assisted and manual"), head, rows)


def models(report: Report) -> Table:
    head = [_("Model"), _("Faces"), *headline_names("changed_share", "draft_iou", "acceptance_rate")]
    head += [_("Second opinions"), *headline_names("agreement"), _("Draft IoU on the same faces")]
    rows: list[list[Cell]] = [
        [
            row.model or _("All"),
            row.changed_share.count,
            row.changed_share.mean,
            row.draft_iou.mean,
            row.acceptance.value,
            row.agreement.count,
            row.agreement.mean,
            row.draft_iou_of_opinions.mean,
        ]
        for row in [*report.models, report.total]
    ]
    return Table(_("Models"), head, rows)


def series(report: Report) -> Table:
    head = [_("First day"), _("Last day"), _("Accepted"), _("Rejected"), _("First acceptances")]
    head += [str(TAG_WORDS[tag]) for tag in (Kind.ARRIVAL, Kind.BACKLOG)]
    head += headline_names("acceptance_rate", "median_hours", "p90_hours", "changed_share", "draft_iou", "hours_to_3d")
    rows: list[list[Cell]] = [
        [
            row.period.first,
            row.period.last,
            row.acceptance.count,
            row.rejected,
            row.cycle.count,
            row.arrivals,
            row.backlog,
            row.acceptance.value,
            row.cycle.median,
            row.cycle.p90,
            row.changed_share.mean,
            row.draft_iou.mean,
            row.time_to_3d.median,
        ]
        for row in report.series
    ]
    return Table(_("Over time"), head, rows)


def _counts(title: str, rows: Iterable[Figures]) -> Table:
    return Table(title, [title, _("Count")], [[row_name(row.tags), row.count] for row in rows])


TABLES: dict[str, Callable[[Report], Table]] = {
    "summary": summary,
    "outcomes": outcomes,
    "reasons": lambda report: _counts(_("Reasons for rejection"), report.reasons),
    "caveats": lambda report: _counts(_("Worth a look"), report.caveats),
    "stages": stages,
    "methods": methods,
    "open": lambda report: _counts(_("Open faces"), [*report.open_by_state, *report.open_by_age]),
    "models": models,
    "series": series,
    "faces": faces,
}
