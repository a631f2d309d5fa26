from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import PurePosixPath

from django.utils.translation import gettext
from msgspec.structs import replace

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.common.tables import Layout, Row, read_table
from lithoface.maps.models import Face, PhotoKind
from lithoface.maps.naming.places import spelling
from lithoface.maps.selectors import faces_of
from lithoface.mines.models import Mine
from lithoface.survey.doubts import doubts_about_faces
from lithoface.survey.importing.columns import MEASURES, meaning_of, unit_of
from lithoface.survey.importing.report import Options, Outcome, Report, entries_of, pending, settle_repeats
from lithoface.survey.importing.values import Values, line_text, naming_column, point_text
from lithoface.survey.measurements import AtPoint, FromStation, measurement_from
from lithoface.survey.models import PlacingCause, PlacingMethod
from lithoface.survey.selectors import conventions_of, current_placements
from lithoface.survey.services import place_face
from lithoface.survey.solving import solve

MOST_ROWS = 5000
WORDS = ("face", "name", "heading", "level", "station")


@dataclass(frozen=True)
class Position:
    face: Face
    measured: AtPoint | FromStation


class FaceFinder:
    """By a face's name, or its photo's; or by its number, in a heading that the row names."""

    def __init__(self, mine: Mine) -> None:
        self._named, self._numbered = defaultdict(list), defaultdict(list)
        for face in faces_of(mine).filter(kind=PhotoKind.FACE).defer("photo__look"):
            file_name = face.photo.file_name
            for name in {spelling(each) for each in (face.name, file_name, PurePosixPath(file_name).stem)}:
                self._named[name].append(face)
            if face.heading and face.listing.number:
                self._numbered[spelling(face.heading.name), spelling(face.listing.number)].append(face)

    def find(self, name: str, heading: str, level: str) -> Face:
        candidates = self._named[spelling(name)] + self._numbered[spelling(heading), spelling(name)] if name else []
        faces = {face for face in candidates if self._is_in(face, heading, level)}
        if len(faces) > 1:
            faces = {face for face in faces if name_key(face.name) == name_key(name)} or faces
        if len(faces) > 1:
            raise Refusal(gettext("Several faces have this name. Add the columns Heading and Level."))
        if not faces:
            raise Refusal(gettext("No face has this name here. Add its photo, then import the file again."))
        return faces.pop()

    @staticmethod
    def _is_in(face: Face, heading: str, level: str) -> bool:
        """A name that the file or the face lacks rules nothing out."""
        pairs = [(heading, face.heading.name), (level, face.heading.level.name)] if face.heading else []
        return all(spelling(given) == spelling(own) for given, own in pairs if given and own)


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
    current = {
        face: measurement_from(inputs) for face, inputs in current_placements(mine).values_list("face", "inputs")
    }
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
    exact = set(current_placements(mine).filter(method=PlacingMethod.CONTROL_POINTS).values_list("face", flat=True))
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
