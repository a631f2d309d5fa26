"""A row for each time that a face counts, from which every figure can be worked out again."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from lithoface.kpis.exports.words import TAG_WORDS, headline_names
from lithoface.kpis.exports.writing import Cell, Table
from lithoface.kpis.listing import Row, behind, named
from lithoface.kpis.report import CAVEATS, Report
from lithoface.kpis.tags import OPEN_STATES, REASONS, Kind, Method, Outcome, Stage, Trait

STATUSES = (
    Outcome.UNCHANGED,
    Outcome.CORRECTED,
    *OPEN_STATES,
    Kind.WITHDRAWAL,
    Kind.OPINION,
    Kind.ARRIVAL,
    Kind.BACKLOG,
)
METHODS = (Method.WITH_DRAFT, Method.ASSISTED, Method.MANUAL)
NOTES = (Trait.FIRST_DECISION, *(tag for tag in CAVEATS if tag not in STATUSES), Trait.AWAITING_3D)


def faces(report: Report, tags: Sequence[str] = ()) -> Table:
    records = behind(report.total.records, tags)
    if not tags:
        records = [record for record in records if record.tags.isdisjoint((Kind.ARRIVAL, Kind.BACKLOG))]
    # Translated once, and not for each of a year's rows.
    words = {tag: str(word) for tag, word in TAG_WORDS.items()} | {"simulated": _("Simulated")}
    head = [_("Face"), _("Level"), _("Heading"), _("Time"), _("Status"), _("Maps"), _("Reason"), _("Notes")]
    head += [_("Mapped by"), _("Decided by"), _("Model"), _("Review (s)"), _("Age (h)")]
    head += [*headline_names("changed_share", "draft_iou", "agreement"), _("Cycle time (h)"), _("Hands-on time (h)")]
    head += [*(f"{words[stage]} (h)" for stage in Stage), words["simulated"], _("Acceptance to 3D model (h)")]
    return Table(_("Faces"), head, [_cells(row, words, report.scope.period.zone) for row in named(records)])


def _cells(row: Row, words: dict[str, str], zone: ZoneInfo) -> list[Cell]:
    record, cycle = row.record, row.record.cycle
    groups = (STATUSES, METHODS, REASONS, NOTES)
    return [
        *(row.name, row.level, row.heading, record.at.astimezone(zone).replace(tzinfo=None, microsecond=0)),
        *("; ".join(words[tag] for tag in group if tag in record.tags) or None for group in groups),
        *(row.author, row.reviewer, record.model, record.review_seconds, record.age_hours),
        *(record.changed_share, record.draft_iou, record.agreement),
        *((cycle.hours, cycle.hands_on_hours) if cycle else (None, None)),
        *(cycle.stages.get(stage) if cycle else None for stage in Stage),
        words["simulated"] if record.is_simulated else None,
        record.hours_to_3d,
    ]
