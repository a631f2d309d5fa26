import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.names import name_key
from lithoface.common.tables import Layout, Row, read_table
from lithoface.common.tables.cells import Cell, text_of
from lithoface.common.tables.numbers import is_number
from lithoface.geometry.placement import Vector
from lithoface.mines.models import Mine
from lithoface.mines.naming import rename
from lithoface.survey.doubts import doubts_about_stations
from lithoface.survey.importing.columns import meaning_of, unit_of
from lithoface.survey.importing.report import Options, Outcome, Report, entries_of, pending, settle_repeats
from lithoface.survey.importing.values import Values, line_text, naming_column, point_text
from lithoface.survey.models import PlacingCause, Station
from lithoface.survey.selectors import conventions_of, current_placements
from lithoface.survey.versions import take_turn, work_out_again

MOST_ROWS = 20_000
IN_ORDER = ["station", "easting", "northing", "elevation", "azimuth", "plunge"]


@dataclass(frozen=True)
class Peg:
    """A station as a file gives it."""

    name: str = field(compare=False)
    point: Vector
    azimuth: float | None = None
    plunge: float | None = None

    @classmethod
    def of(cls, station: Station) -> Peg:
        return cls(
            station.name, (station.easting, station.northing, station.elevation), station.azimuth, station.plunge
        )

    def over(self, old: Peg) -> Peg:
        """A list of coordinates alone leaves a station's line as it was, since faces are placed along it."""
        azimuth = old.azimuth if self.azimuth is None else self.azimuth
        return replace(self, azimuth=azimuth, plunge=old.plunge if self.plunge is None else self.plunge)


def import_stations(mine: Mine, data: bytes, options: Options) -> Report:
    needs = gettext("A list of stations needs the columns ID, X, Y and Z, or Station, Easting, Northing and Elevation.")
    layout = Layout(_meaning_of, _is_enough, unit_of, needs, MOST_ROWS, ("station", "name"), _unheaded)
    table, conventions = read_table(data, layout, options.decimal_mark, options.sheet), conventions_of(mine)
    values, named_by = Values(table, options, conventions), naming_column(table, "station")

    def read(row: Row) -> Peg:
        rename(station := Station(), values.text(row, named_by))
        return Peg(station.name, values.point(row), values.number(row, "azimuth"), values.number(row, "plunge"))

    entries = entries_of(table, named_by, read)
    settle_repeats(entries, lambda peg: name_key(peg.name))
    known = {station.key: Peg.of(station) for station in mine.stations.all()}
    for entry, peg in pending(entries):
        entry.reading = point_text(peg.point) + line_text(peg.azimuth, peg.plunge)
        if (old := known.get(name_key(peg.name))) and peg.over(old) == old:
            entry.outcome = Outcome.UNCHANGED
        elif old:
            moved = f"{math.dist(old.point, peg.point) * conventions.metres_per_unit:.3f}"
            entry.outcome = Outcome.REVISED
            entry.message = gettext("It moves %(metres)s m, with the faces placed from it.") % {"metres": moved}
    if changing := list(pending(entries)):
        points = np.array([peg.point for _, peg in changing]) * conventions.metres_per_unit
        for (entry, _), doubt in zip(changing, doubts_about_stations(conventions, points), strict=True):
            entry.doubt(doubt, options)
    if options.store:
        store_stations(mine, [peg for _, peg in pending(entries)], options.actor)
    unheaded = gettext(
        "The file has no header, so it is read as ID, easting, northing and elevation. Check that order."
    )
    return Report(table, entries, options.store, values.notes if any(table.titles) else [unheaded])


@transaction.atomic
def store_stations(mine: Mine, pegs: Iterable[Peg], actor: User | None) -> None:
    conventions = take_turn(mine)
    known = {station.key: station for station in mine.stations.all()}
    new = []
    for peg in pegs:
        old = known.get(name_key(peg.name))
        station, merged = (old, peg.over(Peg.of(old))) if old else (Station(mine=mine), peg)
        rename(station, station.name or peg.name)
        station.easting, station.northing, station.elevation = merged.point
        station.azimuth, station.plunge = merged.azimuth, merged.plunge
        if old:
            station.save()
            placed = current_placements(mine).filter(station=station).select_related("face__photo")
            work_out_again(placed, conventions, PlacingCause.STATION_REVISED, actor)
        else:
            new.append(station)
    Station.objects.bulk_create(new, batch_size=500)


def _meaning_of(title: str) -> str:
    return meaning if (meaning := meaning_of(title)) in (*IN_ORDER, "name") else ""


def _is_enough(meanings: Collection[str]) -> bool:
    return {"easting", "northing", "elevation"} <= set(meanings) and not {"station", "name"}.isdisjoint(meanings)


def _unheaded(cells: list[Cell]) -> list[str]:
    """As a total station writes it. A fifth value alone is a point's code as often as an azimuth."""
    numbers = [is_number(text_of(cell)) for cell in cells[1:]]
    if numbers == [True] * 5 and any("." in text_of(cell) or "," in text_of(cell) for cell in cells[1:4]):
        return IN_ORDER
    return IN_ORDER[:4] + [""] * (len(cells) - 4) if numbers[:3] == [True] * 3 and not any(numbers[4:]) else []
