"""Surpac string files. A row is the string's number, then Y, X and Z, then its descriptions."""

import contextlib
import re
import unicodedata
from pathlib import Path
from typing import IO, Any

from django.utils import timezone

from lithoface.exports.features import Drawing, Feature
from lithoface.exports.scope import Progress, Scope

AXIS = "0, 0.000, 0.000, 0.000, 0.000, 0.000, 0.000\n"
BREAK = "0, 0.000, 0.000, 0.000,"
LONGEST_DESCRIPTION = 100
# Surpac reads the months in English, whatever the system's language.
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    drawing = Drawing(scope)
    files: dict[str, IO[str]] = {}
    with contextlib.ExitStack() as stack:
        for feature in drawing.features(progress, with_model=False):
            group = feature.layer.group
            if group not in files:
                files[group] = stack.enter_context(
                    (folder / f"{group}.str").open("w", encoding="ascii", newline="\r\n")
                )
                files[group].write(_header(drawing, group) + AXIS)
            if feature.triangles is None:
                files[group].write(_segment(feature))
        for file in files.values():
            file.write(f"{BREAK} END\n")
    return drawing.notes() | {"descriptions": ["layer code", "layer name", "face", "text"]}


def _header(drawing: Drawing, group: str) -> str:
    today = timezone.localdate(timezone=drawing.scope.mine.zone)
    return f"{group},{today:%d}-{MONTHS[today.month - 1]}-{today:%y},{drawing.remark},\n"


def _segment(feature: Feature) -> str:
    layer = feature.layer
    descriptions = ",".join(map(_plain, (layer.code, layer.name, feature.face, feature.text)))
    # To Surpac a clockwise ring is an area, and an anticlockwise one a hole in it.
    vertices = feature.vertices[::-1] if layer.group in ("domains", "outlines") else feature.vertices
    rows = (f"{layer.number}, {y:.4f}, {x:.4f}, {z:.4f}, {descriptions}\n" for x, y, z in vertices.tolist())
    return f"{''.join(rows)}{BREAK}\n"


def _plain(text: str) -> str:
    """The format names no encoding, and has no way to quote a comma."""
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(re.sub(r'[^!-~]|[,"]', " ", unaccented).split())[:LONGEST_DESCRIPTION]
