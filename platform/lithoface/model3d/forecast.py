"""A face's forecast, in the pixels of its photo."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db import models
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy

from lithoface.geometry.document import Region
from lithoface.maps.models import Face
from lithoface.mines.models import MapClass
from lithoface.survey.models import Conventions


class ForecastStatus(models.TextChoices):
    READY = "ready"
    UNPLACED = "unplaced"
    NO_NEIGHBOURS = "no_neighbours"


KINDS = ["moved", "missing", "unforeseen"]
DIRECTIONS = ["left", "right", "above", "below"]
CONTACT = gettext_lazy("%(one)s / %(other)s contact")
SENTENCES = {
    "left": gettext_lazy("%(name)s %(distance)s left of forecast"),
    "right": gettext_lazy("%(name)s %(distance)s right of forecast"),
    "above": gettext_lazy("%(name)s %(distance)s above forecast"),
    "below": gettext_lazy("%(name)s %(distance)s below forecast"),
    "missing": gettext_lazy("%(name)s is forecast but not mapped"),
    "unforeseen": gettext_lazy("%(name)s is mapped but not forecast"),
}


@dataclass(frozen=True)
class Contact:
    class_ids: tuple[int, int]
    points: list[list[float]]


@dataclass(frozen=True)
class Notice:
    """A `ground.departures.Departure`, on the photo."""

    kind: str
    class_id: int
    point: list[float]
    forecast_point: list[float] | None
    other_class_id: int | None
    direction: str | None
    metres: float | None

    def words(self, domains: Mapping[int, MapClass], conventions: Conventions) -> str:
        name = domains[self.class_id].name
        if self.other_class_id:
            name = CONTACT % {"one": name, "other": domains[self.other_class_id].name}
        length = number_format(round((self.metres or 0) / conventions.metres_per_unit, 1), 1)
        return SENTENCES[self.direction or self.kind] % {"name": name, "distance": f"{length} {conventions.symbol}"}


@dataclass(frozen=True)
class Forecast:
    status: ForecastStatus
    is_provisional: bool = False
    sources: list[Face] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)
    contacts: list[Contact] = field(default_factory=list)
    # The submission that `departures` are of.
    revision: UUID | None = None
    departures: list[Notice] = field(default_factory=list)
