from collections.abc import Sequence

from django.utils.text import slugify
from django.utils.translation import gettext

from lithoface.kpis.exports.faces import faces
from lithoface.kpis.exports.tables import TABLES
from lithoface.kpis.exports.writing import Table, as_csv, as_xlsx
from lithoface.kpis.report import Report

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export(report: Report, file: str, only: str | None, tags: Sequence[str]) -> tuple[str, bytes]:
    """The file's name and content."""
    names = [only] if only else list(TABLES)[: 1 if file == "csv" else None]
    tables = [faces(report, tags) if name == "faces" else _labelled(TABLES[name](report), report) for name in names]
    period = report.scope.period
    words = [gettext("KPIs"), report.scope.mine.name, period.first, period.last]
    words += [tables[0].title] if len(tables) == 1 else []
    words += [gettext("Simulated")] if report.is_simulated else []
    name = slugify(" ".join(map(str, words)))
    return f"{name}.{file}", as_csv(tables[0]) if file == "csv" else as_xlsx(tables)


def _labelled(table: Table, report: Report) -> Table:
    """On every row, so that the label goes wherever a row is pasted."""
    if not report.is_simulated:
        return table
    label = gettext("Includes simulated history")
    return Table(table.title, [*table.head, gettext("Simulated")], [[*row, label] for row in table.rows])
