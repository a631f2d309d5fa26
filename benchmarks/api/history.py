"""Runs in a site's shell. The mine is that of the KPIs' benchmark, with a map of full size on every face."""

import gc
from datetime import UTC, datetime
from typing import Any

from django.db import models

from benchmarks.api.maps import HEIGHT, WIDTH, regions_of
from benchmarks.kpis.face import MadeFace
from benchmarks.kpis.history import make_mine
from lithoface.geometry.document import domain_areas
from lithoface.maps.models import Event, EventKind, State
from lithoface.mines.models import Role
from lithoface.tokens.services import create_token


class MappedFace(MadeFace):
    size = WIDTH, HEIGHT

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.face.photo.width, self.face.photo.height = self.size
        self.face.photo.file_name = f"{self.face.name}.jpg"
        regions = regions_of(self.seed(), self.size)
        self.content = {"document": {"regions": regions, "objects": []}, "domain_areas": domain_areas(regions)}

    def seed(self) -> int:
        return self.age

    def rows(self) -> list[models.Model]:
        """None is blank or withdrawn, so that an export holds as many maps as there are faces."""
        super().rows()
        if self.face.latest is None:
            self._draft()
        if self.face.state == State.WITHDRAWN:
            self.face.state, self.face.accepted = State.ACCEPTED, self.face.latest
        return [row for row in self.made if not (isinstance(row, Event) and row.kind == EventKind.WITHDRAWN)]


def fill(faces: int, made: type[MappedFace] = MappedFace) -> None:
    """Prints the mine's id and its administrator's token."""
    # A batch is a million small lists, none of them in a cycle.
    gc.set_threshold(1_000_000)
    mine = make_mine(faces, datetime.now(UTC), made)
    _, secret = create_token(mine.memberships.get(role=Role.ADMINISTRATOR).user, "Benchmark")
    print(mine.pk, secret)
