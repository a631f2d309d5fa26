"""Numbers with either decimal mark. The file as a whole settles what `1,234` means, or else the person must."""

import math
import re
import unicodedata
from collections.abc import Iterable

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


class BadCell(Refusal):
    """It spoils its row, and leaves the others readable."""


class Ambiguous(Refusal):
    code = "ambiguous"


def decimal_mark(texts: Iterable[str], separator: str) -> str:
    """The one mark that the texts' numbers show, or "" where they show both or neither."""
    shown: set[str] = set()
    written: set[str] = set()
    for text in texts:
        for number in NUMBER_IN_TEXT.findall(text):
            written.update(number)
            if len(marks := _readings(number)) == 1:
                shown.update(marks)
    if shown:
        return shown.pop() if len(shown) == 1 else ""
    # A spreadsheet separates by semicolons where the comma is its decimal mark, and by commas where it is not.
    usual, other = {",": ".,", ";": ",."}.get(separator, ("", ""))
    return usual if other not in written else ""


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
