"""The sheet's tables, column by column."""

import shapely
from django.utils.translation import gettext

from lithoface.exports.sheet.facts import NOTHING
from lithoface.exports.sheet.pen import Table
from lithoface.exports.sheet.subject import LETTERS, Subject
from lithoface.geometry.marks import Mark
from lithoface.survey.models import Dilution

# Less than this is a sliver along the outline.
LEAST_UNMAPPED = 0.001


def columns_of(subject: Subject) -> list[list[Table]]:
    grade, notes = _grade(subject), _notes(subject)
    return [
        [_legend(subject), *[grade] * bool(grade.rows)],
        [_samples(subject)],
        [_structures(subject), *[notes] * bool(notes.rows)],
    ]


def _legend(subject: Subject) -> Table:
    whole = shapely.area(subject.shapes.outline)
    parts: list[tuple[str, str | None, float]] = []
    for class_id, shape in subject.shapes.domains.items():
        domain = subject.domains[class_id]
        name = gettext("%(domain)s (ore)") % {"domain": domain.name} if domain.is_ore else domain.name
        parts.append((name, domain.colour, shapely.area(shape)))
    parts.sort(key=lambda part: -part[2])
    if (unmapped := whole - sum(area for _, _, area in parts)) > LEAST_UNMAPPED * whole:
        parts.append((gettext("Not mapped"), None, unmapped))
    rows = [
        [name, f"{area / subject.metres_per_unit**2:.2f}" if subject.placement else NOTHING, f"{area / whole:.1%}"]
        for name, _, area in parts
    ]
    head = [gettext("Domain"), f"{subject.unit}²", "%"]
    title = gettext("Domains") if subject.document.outline else gettext("Domains, over the whole photo")
    return Table(title, head, (0.64, -0.18, -0.18), rows, [colour for _, colour, _ in parts])


def _grade(subject: Subject) -> Table:
    grade, rows = subject.grade, []
    for each in grade.elements:
        result = f"{_figure(each.grade)} {each.unit}".strip()
        if each.unsampled:
            partly = gettext("%(grade)s in the sampled %(share)s; at least %(least)s in all")
            result = partly % {"grade": result, "share": f"{each.sampled_share:.0%}", "least": _figure(each.at_least)}
        rows.append([each.element, result])
    if grade.dilution is not None:
        is_of_ore = grade.dilution_definition == Dilution.OF_ORE
        definition = gettext("waste / ore") if is_of_ore else gettext("waste / (ore + waste)")
        rows.insert(0, [gettext("Dilution"), f"{grade.dilution:.0%} = {definition}"])
    title = gettext("Face grade, by area and density") if grade.uses_density else gettext("Face grade, by area")
    return Table(title, [], (0.17, 0.83), rows, most_lines=2)


def _samples(subject: Subject) -> Table:
    samples, rows = {each.mark_id: each for each in subject.grade.samples}, []
    for label, mark in _marks(subject, "sample"):
        sample = samples[mark.id]
        length = f"{sample.length / subject.metres_per_unit:.2f}" if sample.length else NOTHING
        domain = subject.domains[sample.class_id].code if sample.class_id else NOTHING
        assays = "; ".join(f"{each.element} {each.text} {each.unit}".strip() for each in sample.assays)
        rows.append([label, sample.sample_id, length, domain, assays or gettext("No assay yet")])
    head = ["", gettext("Sample"), subject.unit, gettext("Domain"), gettext("Assays")]
    return _or_none(Table(gettext("Samples"), head, (0.08, 0.24, -0.1, 0.17, 0.41), rows, most_lines=2))


def _structures(subject: Subject) -> Table:
    kinds = {"fault": gettext("Fault"), "joint": gettext("Joint"), "contact": gettext("Contact")}
    rows = [
        [label, kinds[mark.kind], f"{_degrees(mark.dip, 2)}/{_degrees(mark.dip_direction, 3)}", mark.text or ""]
        for label, mark in _marks(subject, "fault")
    ]
    head = ["", gettext("Type"), gettext("Dip/dir."), gettext("Name")]
    return _or_none(Table(gettext("Structures"), head, (0.11, 0.21, 0.22, 0.46), rows))


def _notes(subject: Subject) -> Table:
    rows = [[label, mark.text or ""] for label, mark in _marks(subject, "note")]
    return Table(gettext("Notes"), [], (0.11, 0.89), rows, most_lines=4)


def _marks(subject: Subject, like: str) -> list[tuple[str, Mark]]:
    return [(label, mark) for label, mark in subject.marks.items() if LETTERS[mark.kind] == LETTERS[like]]


def _or_none(table: Table) -> Table:
    return table if table.rows else Table(table.title, [], (1,), [[gettext("None recorded")]])


def _degrees(angle: object, digits: int) -> str:
    return f"{angle:0{digits}.0f}" if isinstance(angle, float) else NOTHING


def _figure(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:.3g}"
