"""The file that names the values or colours of masks."""

import re
from dataclasses import dataclass

from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable
from lithoface.common.names import name_key
from lithoface.exchange.conventions import EXACT_LABEL_MAP
from lithoface.exchange.label_files import LabelFile
from lithoface.geometry.document import MAX_CLASS_ID

# CVAT's, Roboflow's and labelme's.
FILE_NAMES = ("labelmap.txt", "_classes.csv", "class_names.txt")
UNLABELLED_NAMES = {"background", "_background_", "unlabelled", "unlabeled", "void"}
LONGEST_LINE = 500
FIELDS = re.compile(r":\s*[\d:]")
CVAT_LINE = re.compile(r"(?P<name>(?:(?!:\s*\d+\s*,).)+?):\s*(?P<colour>\d+\s*,\s*\d+\s*,\s*\d+)?\s*(?::[^:]*){0,2}")
OWN_LINE = re.compile(r"(?P<name>.+):(?P<colour>\d+,\d+,\d+)::")
NUMBERED_LINE = re.compile(r'"?(?P<value>\d+)(\.0)?"?\s*[,;\t]\s*("(?P<quoted>[^"]+)"|(?P<name>[^,;\t\s][^,;\t]*))')
# In a name with no colour after it, these are a colour that is written wrongly.
STRAY_NUMBERS = re.compile(r":\s*\d|,\d+,")
# Not after a number, which may or may not be the class's value.
NAME_ALONE = re.compile(r"(?!\d+\s*[:=,;\s])(?P<name>.+)")


@dataclass(frozen=True)
class Label:
    # None for what is unlabelled.
    name: str | None
    colour: tuple[int, ...] | None = None


def labels_in(file: LabelFile) -> list[Label]:
    """A class's value in an indexed mask is its place in this list."""
    is_exact = file.lines[:1] == [EXACT_LABEL_MAP]
    lines = [line for line in file.lines[is_exact:] if line and (is_exact or not line.startswith("#"))]
    if not 0 < len(lines) <= MAX_CLASS_ID + 1 or max(map(len, lines)) > LONGEST_LINE:
        raise Refusal(translatable("It must list from 1 to %(limit)s classes, one a line.") % {"limit": MAX_CLASS_ID})
    if file.suffix == ".csv":
        return _numbered(lines)
    # Either every line has CVAT's fields or none has. One that stands out, such as a title, would shift the values.
    pattern = OWN_LINE if is_exact else CVAT_LINE if any(FIELDS.search(line) for line in lines) else NAME_ALONE
    labels = []
    for value, line in enumerate(lines):
        if not (match := pattern.fullmatch(line)):
            raise _misfit(line, "Dacite:200,80,0::")
        name, colour = match["name"].strip(), match.groupdict().get("colour")
        if pattern is CVAT_LINE and not colour and STRAY_NUMBERS.search(name):
            raise _misfit(line, "Dacite:200,80,0::")
        is_unlabelled = value == 0 if is_exact else name_key(name) in UNLABELLED_NAMES
        labels.append(Label(None if is_unlabelled else name, tuple(map(int, colour.split(","))) if colour else None))
    return labels


def _numbered(lines: list[str]) -> list[Label]:
    """Each line states its value, so a title or a header can be passed over."""
    labels = []
    for value, line in enumerate(line for line in lines if line.lstrip('"')[:1].isdecimal()):
        if not (match := NUMBERED_LINE.match(line)) or int(match["value"]) != value:
            raise _misfit(line, f"{value}, Dacite")
        name = match["quoted"] or match["name"]
        labels.append(Label(None if name_key(name) in UNLABELLED_NAMES else name))
    return labels


def _misfit(line: str, example: str) -> Refusal:
    text = translatable('Its line "%(line)s" should read like "%(example)s", with one line for each value from 0.')
    return Refusal(text % {"line": line, "example": example})
