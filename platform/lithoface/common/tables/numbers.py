"""Numbers with either decimal mark. The rest of the file settles what `1,234` means, or else the person must."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext

from lithoface.common.errors import Refusal

LONGEST_QUOTED = 40
SPELLINGS = {
    mark: re.compile(
        rf"[-+]?(?:(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{groups} '\u2019][0-9]{{3}})+)(?:[{mark}][0-9]*)?|[{mark}][0-9]+)"
        r"(?:e[-+]?[0-9]{1,3})?"
    )
    for mark, groups in (".,", ",.")
}
NUMBER_IN_TEXT = re.compile(r"[0-9][0-9.,]*")
USUAL_MARKS = {",": (".", ","), ";": (",", ".")}


class BadCell(Refusal):
    """It spoils its row, and leaves the others readable."""


class Ambiguous(Refusal):
    code = "ambiguous"


def decimal_marks(columns: Mapping[int, Iterable[str]], separator: str) -> dict[int, str]:
    """For each column the mark that its own numbers show, or else the other columns'; "" for both or neither."""
    numbers = {index: set(NUMBER_IN_TEXT.findall(" | ".join(texts))) for index, texts in columns.items()}
    shown = {
        index: {mark for marks in map(_readings, each) if len(marks) == 1 for mark in marks}
        for index, each in numbers.items()
    }
    in_file = set().union(*shown.values())
    # A spreadsheet separates by semicolons where the comma is its decimal mark, and by commas where it is not.
    if not in_file and separator in USUAL_MARKS:
        usual, other = USUAL_MARKS[separator]
        in_file = set() if any(other in number for each in numbers.values() for number in each) else {usual}
    return {index: min(marks) if len(marks := own or in_file) == 1 else "" for index, own in shown.items()}


def number_from(text: str, mark: str, line: int) -> float:
    readings = _readings(text)
    words = {"text": text[:LONGEST_QUOTED], "line": line}
    if not readings:
        raise BadCell(gettext('"%(text)s" is not a number.') % words)
    if mark not in readings and len(set(readings.values())) > 1:
        problem = gettext('Line %(line)s: "%(text)s" could have decimals or thousands. Choose the decimal mark.')
        raise Ambiguous(problem % words)
    return readings.get(mark, next(iter(readings.values())))


def is_number(text: str) -> bool:
    return bool(_readings(text))


def _readings(text: str) -> dict[str, float]:
    """By each decimal mark with which the text is a number."""
    spelt = (
        unicodedata.normalize("NFKC", text).lower().replace("\u2212", "-").replace("\u2013", "-").strip().lstrip("'")
    )
    values = {
        mark: float(re.sub(rf"[^-+0-9e{mark}]", "", spelt).replace(",", "."))
        for mark, spelling in SPELLINGS.items()
        if spelling.fullmatch(spelt)
    }
    return {mark: value for mark, value in values.items() if math.isfinite(value)}
