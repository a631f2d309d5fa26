"""Levels and headings as names spell them."""

import re
from dataclasses import dataclass
from functools import cached_property

from lithoface.maps.naming.numbers import END, SEPARATORS, START
from lithoface.maps.naming.words import words_of

_LEVEL = r"level|lvl|lv|nivel|niv|nv|rl|l"
MARKED_LEVELS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:{START}(?:{_LEVEL})[ _.-]*|^n)(?P<level>[0-9]{{1,4}})(?![0-9])",
        rf"^(?P<level>[0-9]{{1,4}})(?:[ _]?(?:level|lvl|m?rl)|m?l){END}",
    )
]
LEADING_NUMBER = re.compile(r"^(?P<level>[0-9]{2,4})(?=[ _.-]|[^\W\d_]{2})")
KINDS_OF_HEADING = {
    *("access", "crosscut", "decline", "dr", "drift", "drive", "incline", "raise", "ramp", "stope", "xc", "xcut"),
    *("acceso", "bp", "chimenea", "crucero", "cx", "estocada", "gal", "galeria", "gl", "rampa", "rp", "sn"),
    *("subnivel", "tajo", "tj", "ventana"),
}


@dataclass(frozen=True)
class Place:
    level: str
    heading: str

    @cached_property
    def level_spelling(self) -> str:
        return spelling(self.level)

    @cached_property
    def spellings(self) -> set[str]:
        level, heading = _unmarked(self.level), _unmarked(self.heading)
        return {_joined(heading), _joined(level + heading), _joined(heading + level)}


def spelling(text: str) -> str:
    """Equal for `Nv. 0450 O-D-N` and `450_odn`."""
    return _joined(_unmarked(text))


def written_place(text: str) -> tuple[Place, bool]:
    """The level and heading as the text has them, and whether it marks the level as one."""
    marked = next(filter(None, (pattern.search(text) for pattern in MARKED_LEVELS)), None)
    found = marked or LEADING_NUMBER.search(text)
    heading = (text[found.end() :].strip(SEPARATORS) or text[: found.start()]) if found else text
    heading = " ".join(re.sub(r"_| - ", " ", heading).strip(SEPARATORS).split())
    return Place(str(int(found["level"])) if found else "", heading), marked is not None


def resembles(written: str, known: str) -> bool:
    """Whether one heading ends as the other does, abbreviations aside: `340E` and `Gal 340E`, `Galería 340 Este`."""
    pairs = list(zip(reversed(words_of(written)), reversed(words_of(known)), strict=False))
    are_alike = (a == b if a.isdigit() or b.isdigit() else a.startswith(b) or b.startswith(a) for a, b in pairs)
    # `North drive` is not `Drive`, and `ODN` is not `O`.
    return all(are_alike) and any(a == b and a not in KINDS_OF_HEADING for a, b in pairs)


def _unmarked(text: str) -> list[str]:
    for pattern in MARKED_LEVELS:
        text = pattern.sub(r" \g<level> ", text)
    return words_of(text)


def _joined(words: list[str]) -> str:
    return "".join(f"<{word}>" if word.isdigit() else word for word in words)
