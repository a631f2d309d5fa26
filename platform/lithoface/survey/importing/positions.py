from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext
from msgspec.structs import replace

from lithoface.common.errors import Refusal
from lithoface.common.tables import Layout, Row, read_table
from lithoface.maps.models import Face
from lithoface.mines.models import Mine
from lithoface.survey.doubts import doubts_about_faces
from lithoface.survey.importing.columns import MEASURES, meaning_of, unit_of
from lithoface.survey.importing.finding_faces import FaceFinder
from lithoface.survey.importing.report import Options, Outcome, Report, entries_of, pending, settle_repeats
from lithoface.survey.importing.values import Values, line_text, naming_column, point_text
from lithoface.survey.measurements import AtPoint, FromStation, measurement_from
from lithoface.survey.models import PlacingCause, PlacingMethod
from lithoface.survey.selectors import conventions_of, placements_where
from lithoface.survey.services import place_face
from lithoface.survey.solving import solve

MOST_ROWS = 5000
WORDS = ("face", "name", "heading", "level", "station")


@dataclass(frozen=True)
class Position:
    face: Face
    measured: AtPoint | FromStation


def import_positions(mine: Mine, data: bytes, options: Options) -> Report:
    needs = gettext(
        "A list of positions needs the column Face, with X, Y, Z and Azimuth, or with Station and Distance."
    )
    layout = Layout(_meaning_of, _is_enough, unit_of, needs, MOST_ROWS, WORDS)
    table, conventions = read_table(data, layout, options.decimal_mark, options.sheet), conventions_of(mine)
    values, finder, named_by = Values(table, options, conventions), FaceFinder(mine), naming_column(table, "face")

    def read(row: Row) -> Position:
        face = finder.find(*(values.text(row, meaning) for meaning in (named_by, "heading", "level")))
        return Position(face, _measured(values, row))

    entries = entries_of(table, named_by, read)
    settle_repeats(entries, lambda position: position.face.pk)
    placed = placements_where(pk__in=[position.face.pk for _, position in pending(entries)])
    current = {face: measurement_from(inputs) for face, inputs in placed.values_list("face", "inputs")}
    origins = []
    for entry, position in pending(entries):
        entry.name, entry.reading = position.face.name, _text(position.measured)
        old = current.get(position.face.pk)
        # A list that only ever grows is imported again and again, and a row with no width keeps the one that it got.
        if old and old == replace(position.measured, width=position.measured.width or getattr(old, "width", None)):
            entry.outcome = Outcome.UNCHANGED
            continue
        try:
            origins.append(solve(position.face, position.measured, conventions).frame.origin)
        except Refusal as problem:
            entry.refuse(str(problem))
            continue
        entry.outcome = Outcome.REVISED if old else Outcome.NEW
    changing = list(pending(entries))
    doubts = doubts_about_faces(conventions, [position.face for _, position in changing], origins)
    exact = set(placed.filter(method=PlacingMethod.CONTROL_POINTS).values_list("face", flat=True))
    coarser = gettext("It is placed by control points, which are more exact than this.")
    for (entry, position), doubt in zip(changing, doubts, strict=True):
        entry.doubt(doubt or (coarser if position.face.pk in exact else ""), options)
    if options.store:
        # A transaction each, so that a long file keeps nobody waiting. Importing it again finishes an interrupted one.
        for _, position in pending(entries):
            place_face(position.face, position.measured, options.actor, is_confirmed=True, cause=PlacingCause.IMPORTED)
    return Report(table, entries, options.store, values.notes)


def _measured(values: Values, row: Row) -> AtPoint | FromStation:
    width, anchor = values.number(row, "width"), values.options.anchor
    if (station := values.text(row, "station")) and values.number(row, "easting") is None:
        distance, azimuth, plunge = (
            values.needed(row, "distance"),
            *(values.number(row, a) for a in ("azimuth", "plunge")),
        )
        return FromStation(
            station=station, distance=distance, azimuth=azimuth, plunge=plunge, width=width, anchor=anchor
        )
    return AtPoint(point=values.point(row), azimuth=values.needed(row, "azimuth"), width=width, anchor=anchor)


def _text(measured: AtPoint | FromStation) -> str:
    width = f"  ↔ {measured.width:g}" if measured.width else ""
    if isinstance(measured, AtPoint):
        return point_text(measured.point) + line_text(measured.azimuth, None) + width
    return f"{measured.station} + {measured.distance:g}" + line_text(measured.azimuth, measured.plunge) + width


def _meaning_of(title: str) -> str:
    return meaning if (meaning := meaning_of(title)) in (*WORDS, *MEASURES) else ""


def _is_enough(meanings: Collection[str]) -> bool:
    is_placed = {"easting", "northing", "elevation", "azimuth"} <= set(meanings) or {"station", "distance"} <= set(
        meanings
    )
    return is_placed and not {"face", "name"}.isdisjoint(meanings)
