"""Results come with a column for each element, or with a row for each: Sample, Element, Result and Unit."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import batched

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.names import name_key
from lithoface.common.tables import BadCell, Layout, Row, Table, read_table
from lithoface.common.tables.cells import text_of
from lithoface.common.tables.numbers import LONGEST_QUOTED
from lithoface.mines.models import Mine
from lithoface.mines.naming import LONGEST_NAME
from lithoface.survey.elements import PARTS_PER_MILLION, element_in, unit_in
from lithoface.survey.importing.columns import meaning_of
from lithoface.survey.importing.report import Options, Outcome, Report, entries_of, pending, settle_repeats
from lithoface.survey.importing.values import NOTHING, naming_column
from lithoface.survey.models import Assay
from lithoface.survey.versions import take_turn

MOST_ROWS = 20_000
WORDS = ("sample", "name", "element", "unit")
# No sample, insufficient sample, listed but not received, and the like.
NO_RESULT = NOTHING | {"ns", "nss", "is", "i.s.", "i/s", "ins", "lnr", "snr", "nr", "pending", "pendiente", "*"}
BOUNDS = {"<": "<", "≤": "<", ">": ">", "≥": ">"}
BOUNDED = re.compile(r"([<≤>≥]?)=?\s*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Result:
    sample_id: str = field(compare=False)
    element: str
    unit: str
    value: float
    bound: str = ""

    def __str__(self) -> str:
        return f"{self.element} {self.bound}{self.value:.10g} {self.unit}".strip()

    @property
    def key(self) -> tuple[str, str]:
        return name_key(self.sample_id), self.element


def import_assays(mine: Mine, data: bytes, options: Options) -> Report:
    needs = gettext("A list of assays needs the column Sample, and a column for each element, such as Au (g/t).")
    layout = Layout(_meaning_of, _is_enough, unit_in, needs, MOST_ROWS, WORDS)
    table = read_table(data, layout, options.decimal_mark, options.sheet)
    named_by, units = naming_column(table, "sample"), _units(table)
    entries = entries_of(table, named_by, lambda row: _results(table, row, named_by, units))
    for entry, results in pending(entries):
        entry.reading = " · ".join(map(str, results))
        entry.outcome = Outcome.NEW if results else Outcome.EMPTY
    settle_repeats(entries, lambda results: results[0].key if _is_long(table.meanings) else results[0].key[0])
    known = _current(mine, (result for _, results in pending(entries) for result in results))
    for entry, results in pending(entries):
        entry.item = [result for result in results if result.key not in known or _result(known[result.key]) != result]
        if replaced := [str(_result(known[result.key])) for result in entry.item if result.key in known]:
            entry.outcome = Outcome.REVISED
            entry.message = gettext("It replaces %(results)s.") % {"results": " · ".join(replaced)}
        elif not entry.item:
            entry.outcome = Outcome.UNCHANGED
    changing = [result for _, results in pending(entries) for result in results]
    if options.store:
        store_assays(mine, changing, options.file_name, options.actor)
    return Report(table, entries, options.store, list(_notes(table, changing)))


@transaction.atomic
def store_assays(mine: Mine, results: list[Result], file_name: str, actor: User | None) -> None:
    take_turn(mine)
    known = _current(mine, results)
    for replaced in batched((known[result.key].pk for result in results if result.key in known), 500, strict=False):
        Assay.objects.filter(pk__in=replaced).update(is_current=False)
    source = {"mine": mine, "file_name": file_name[-255:], "author": actor}
    assays = (Assay(sample_key=result.key[0], **vars(result), **source) for result in results)
    Assay.objects.bulk_create(assays, batch_size=500)


def _current(mine: Mine, results: Iterable[Result]) -> dict[tuple[str, str], Assay]:
    batches = batched({result.key[0] for result in results}, 500, strict=False)
    assays = (assay for keys in batches for assay in mine.assays.filter(is_current=True, sample_key__in=keys))
    return {(assay.sample_key, assay.element): assay for assay in assays}


def _result(assay: Assay) -> Result:
    return Result(assay.sample_id, assay.element, assay.unit, assay.value, assay.bound)


def _meaning_of(title: str) -> str:
    meaning = meaning_of(title)
    return meaning if meaning in (*WORDS, "result") else element_in(title)


def _is_long(meanings: Collection[str]) -> bool:
    return {"element", "result"} <= set(meanings)


def _is_enough(meanings: Collection[str]) -> bool:
    has_results = _is_long(meanings) or any(map(element_in, meanings))
    return has_results and not {"sample", "name"}.isdisjoint(meanings)


def _units(table: Table) -> dict[int, str]:
    """By column of results."""
    is_long = _is_long(table.meanings)
    columns = (
        index for index, each in enumerate(table.meanings) if (each == "result" if is_long else element_in(each))
    )
    return {index: unit_in(table.titles[index]) for index in columns}


def _notes(table: Table, results: list[Result]) -> Iterator[str]:
    if bare := ", ".join(sorted({result.element for result in results if not result.unit})):
        note = gettext("The file gives no unit for %(elements)s. It counts in the unit of a face's other results.")
        yield note % {"elements": bare}
    if table.has_percentages:
        yield gettext("Cells formatted as percentages hold a hundredth of what they show. Check the results below.")


def _results(table: Table, row: Row, named_by: str, units: dict[int, str]) -> list[Result]:
    words = {each: text_of(row.cell(table.meanings.index(each))) for each in WORDS if each in table.meanings}
    name = " ".join(words[named_by].split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise BadCell(gettext("A sample needs an id of 1 to 100 printable characters."))
    results: dict[str, Result] = {}
    for column, unit in units.items():
        element, unit = _labels(words, table.meanings[column], unit)
        if result := _read(table, row, column, Result(name, element, unit, 0)):
            earlier = results.get(element, result)
            # A result past the upper limit is measured again by another method, in a column of its own.
            if earlier != result and ">" not in (earlier.bound, result.bound):
                problem = gettext("It has two results, %(first)s and %(second)s. Keep one column for each element.")
                raise BadCell(problem % {"first": earlier, "second": result})
            results[element] = earlier if result.bound == ">" else result
    return list(results.values())


def _labels(words: dict[str, str], meaning: str, unit: str) -> tuple[str, str]:
    written = words["element"][:LONGEST_QUOTED] if meaning == "result" else meaning
    if not (element := element_in(written)):
        raise BadCell(gettext('"%(text)s" is not a known element.') % {"text": written})
    if (stated := words.get("unit", "")[:LONGEST_QUOTED]) and not unit and not unit_in(stated):
        raise BadCell(gettext('"%(text)s" is not a known unit.') % {"text": stated})
    return element, unit or unit_in(stated) or unit_in(written)


def _read(table: Table, row: Row, column: int, labelled: Result) -> Result | None:
    cell, bound, unit = row.cell(column), "", labelled.unit
    if isinstance(cell, str):
        if cell.lower() in NO_RESULT:
            return None
        sign, text = BOUNDED.findall(cell)[0]
        if unit in ("", "%") and text.endswith("%"):
            unit, text = "%", text[:-1]
        bound, cell = BOUNDS.get(sign, ""), table.number(text.removesuffix(unit), row, column)
    result = Result(labelled.sample_id, labelled.element, unit, cell, bound)
    if cell < 0:
        problem = gettext("%(result)s is negative. Write a detection limit as <0.01, and leave a missing result blank.")
        raise BadCell(problem % {"result": result})
    if cell * PARTS_PER_MILLION.get(unit, 0.001) > 10**6:
        raise BadCell(gettext("%(result)s is more than the whole sample. Check its unit.") % {"result": result})
    return result
