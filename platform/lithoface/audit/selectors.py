import heapq
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import islice
from operator import attrgetter
from uuid import UUID

from django.db import models

from lithoface.accounts.models import User
from lithoface.audit.actions import EVENTS
from lithoface.audit.models import Entry
from lithoface.maps.models import Event
from lithoface.mines.models import Mine


class Topic(models.TextChoices):
    MAPS = "maps"
    MINE = "mine"
    ACCOUNTS = "accounts"


@dataclass(frozen=True)
class Deed:
    at: datetime
    actor: User | None
    action: str
    subject: str
    face_id: UUID | None
    face_name: str | None
    is_simulated: bool = False


def deeds(
    mine: Mine, reader: User, offset: int, limit: int, person: str = "", topic: str = "", day: date | None = None
) -> tuple[int, list[Deed]]:
    """How many there are, and one page of them, newest first."""
    members = models.Q() if reader.is_superuser else models.Q(actor__in=mine.memberships.values("user"))
    sources: dict[str, models.QuerySet] = {
        Topic.MAPS: mine.events.all(),
        Topic.MINE: Entry.objects.filter(mine=mine),
        Topic.ACCOUNTS: Entry.objects.filter(members, mine=None),
    }
    wanted = models.Q(actor__username=User.normalize_username(person)) if person else models.Q()
    if day:
        wanted &= models.Q(at__range=[datetime.combine(day, end, mine.zone) for end in (time.min, time.max)])
    chosen = [rows.filter(wanted) for name, rows in sources.items() if topic in ("", name)]
    # Only times and ids are merged, so that a late page does not load all that come before it.
    keys = [rows.order_by("-at", "-pk").annotate(source=models.Value(index)) for index, rows in enumerate(chosen)]
    newest = (rows.values_list("at", "pk", "source", named=True)[: offset + limit] for rows in keys)
    page = list(islice(heapq.merge(*newest, key=attrgetter("at"), reverse=True), offset, offset + limit))
    found = [
        rows.model.objects.select_related("actor", "face").in_bulk([key.pk for key in page if key.source == index])
        for index, rows in enumerate(chosen)
    ]
    return sum(rows.count() for rows in chosen), [_deed(found[key.source][key.pk]) for key in page]


def _deed(row: Entry | Event) -> Deed:
    face = (row.face_id, row.face.name if row.face else None)
    if isinstance(row, Entry):
        return Deed(row.at, row.actor, row.action, row.subject, *face)
    return Deed(row.at, row.actor, EVENTS[row.kind], row.note, *face, row.is_simulated)
