"""Where a name holds the face's number or chainage."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SEPARATORS = " _-.,#"
# These are \b for names, in which an underscore is a separator.
START, END = r"(?<![^\W_])", r"(?![^\W_])"
_GAP = r"[ _.#-]*"
# A letter marks a face that was stripped again.
_NUMBER = r"(?P<number>[0-9]{1,4})(?P<suffix>[a-z])?"
_METRES = r"(?P<metres>[0-9]{1,4}(?:\+[0-9]{2,3})?(?:[.,][0-9]{1,2})?)"
MARKED = [
    re.compile(pattern + END, re.IGNORECASE)
    for pattern in (
        rf"(?<![^\W\d_])(?:f|face|fr|fte|frente|cut|round|corte|disparo){_GAP}(?:(?:n[°º]|no|nro){_GAP})?{_NUMBER}",
        rf"{START}(?:ch|chainage|pk|pr|prog|progresiva){_GAP}{_METRES}(?: ?m)?",
        rf"{START}(?=[0-9]+\+){_METRES}(?: ?m)?",
        rf"(?<=[ _-]){_METRES} ?m",
    )
]
LAST = re.compile(rf"(?<![0-9]){_NUMBER}$", re.IGNORECASE)


@dataclass(frozen=True)
class Split:
    place: str
    # As in `12`, `12b`, `45.5 m` and `0+120 m`.
    number: str
    is_marked: bool = False


def splits_of(name: str) -> Iterator[Split]:
    """Each way to read the name, the likeliest first. Words after a marked number are remarks, unless it leads."""
    for pattern in MARKED:
        for found in reversed(list(pattern.finditer(name))):
            place = name[: found.start()].strip(SEPARATORS) or name[found.end() :].strip(SEPARATORS)
            yield Split(place, _number(found), is_marked=True)
    if last := LAST.search(name):
        yield Split(name[: last.start()], _number(last))
    yield Split(name, "")


def whole_number(number: str) -> int | None:
    """12 for `12b`, and None for a chainage."""
    found = LAST.fullmatch(number)
    return int(found["number"]) if found else None


def _number(found: re.Match[str]) -> str:
    if metres := found.groupdict().get("metres"):
        return re.sub(r"^0+(?=[0-9])", "", metres.replace(",", ".")) + " m"
    return f"{int(found['number'])}{(found['suffix'] or '').lower()}"
