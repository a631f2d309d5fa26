"""Tables. Each is written even where it has no rows, so that a project which links to it can always reload."""

import contextlib
import csv
import functools
import re
from pathlib import Path
from typing import Any

from lithoface.exports.formats.rows import POINT_SPACING, Rows
from lithoface.exports.placed import placed_maps
from lithoface.exports.scope import Progress, Scope
from lithoface.kpis.exports.writing import defused

OF_FACE = ["face", "face_id", "level", "heading", "status", "placement"]
# A level is often named by its height, as in -120. No spreadsheet runs that.
NUMBER = re.compile(r"[+-][0-9]+(\.[0-9]+)?")


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    rows = Rows(scope)
    label = ["generated"] * scope.mine.is_generated
    with contextlib.ExitStack() as stack:
        tables = {}
        for name, head in rows.heads().items():
            # Without the byte order mark, Excel misreads accents.
            file = stack.enter_context((folder / f"{name}.csv").open("w", encoding="utf-8-sig", newline=""))
            tables[name] = csv.writer(file, quoting=csv.QUOTE_STRINGS)
            tables[name].writerow(map(_cell, [*head, *OF_FACE, *["data"] * len(label)]))
        for face in placed_maps(scope, progress):
            placement = "provisional" if face.placement.is_provisional else "surveyed"
            about = face.map
            of_face = [
                *map(_cell, (about.name, str(about.face_id), about.level, about.heading, about.status)),
                placement,
            ]
            for name, row in rows.of(face):
                tables[name].writerow([*map(_cell, row), *of_face, *label])
    return {
        "tables": {
            "encoding": "UTF-8 with a byte order mark",
            "survey_dip": f"{'Negative' if scope.down_is_negative else 'Positive'} is down.",
            "contacts": "A contact runs upwards. Left and right are those of somebody who follows it on the face.",
            "intervals": "Read from the map of a photo, along a level line at half its height. Nothing was sampled.",
            "point_spacing_metres": POINT_SPACING,
        }
    }


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        # Adding zero takes the sign from -0.0.
        return round(float(value), 4) + 0.0
    return _text(value) if isinstance(value, str) else value


@functools.lru_cache
def _text(value: str) -> Any:
    return value if NUMBER.fullmatch(value) else defused(value)
