"""A made-up mine of any age, written straight to the database. A larger one is the same mine with a longer past."""

from collections import defaultdict
from datetime import datetime, timedelta
from itertools import batched
from typing import Any

from django.db import models, transaction

from benchmarks.kpis.face import FACES_A_MODEL, MadeFace, Setting
from lithoface.accounts.models import User
from lithoface.learning.models import ModelVersion
from lithoface.maps.models import Event, Face, Revision
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership, Mine, Role
from lithoface.mines.services import create_mine, heading_named
from lithoface.opinions.models import SecondOpinion
from lithoface.photos.models import Listing, Photo

BETWEEN_FACES = timedelta(days=365) / 5000
PEOPLE = {
    Role.GEOLOGIST: ["Rosa", "Iván", "Mei", "Tomás"],
    Role.REVIEWER: ["Ana", "Joel"],
    Role.ADMINISTRATOR: ["Max"],
}
TABLES: list[Any] = [Photo, Face, Listing, Revision, Event, SecondOpinion]


def make_mine(faces: int, now: datetime, made: type[MadeFace] = MadeFace) -> Mine:
    mine = create_mine("Benchmark", time_zone="America/Santiago", is_generated=True)
    setting = _furnish(mine, faces)
    for ages in batched(reversed(range(faces)), 2000, strict=False):
        rows: dict[type, list[models.Model]] = defaultdict(list)
        for age in ages:
            for row in made(setting, age, now - age * BETWEEN_FACES, now).rows():
                rows[type(row)].append(row)
        with transaction.atomic():
            for table in TABLES:
                table.objects.bulk_create(rows[table])
    return mine


def _furnish(mine: Mine, faces: int) -> Setting:
    for name in ("Andesite", "Vein"):
        create_class(mine, ClassKind.DOMAIN, name, is_ore=name == "Vein")
    people = {role: [User.objects.create(username=name, name=name) for name in names] for role, names in PEOPLE.items()}
    Membership.objects.bulk_create(
        Membership(mine=mine, user=user, role=role) for role, users in people.items() for user in users
    )
    headings = [heading_named(mine, str(1000 + 50 * level), f"Drive {n}") for level in range(5) for n in range(1, 7)]
    versions = [
        ModelVersion.objects.create(mine=mine, number=number, files={}, snapshot={}, facts={})
        for number in range(faces // FACES_A_MODEL + 1, 0, -1)
    ]
    return Setting(mine, headings, people[Role.GEOLOGIST], people[Role.REVIEWER], versions)
