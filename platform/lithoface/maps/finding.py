"""Searching, filtering, ordering and counting a mine's faces."""

from dataclasses import dataclass
from datetime import date, datetime, time
from uuid import UUID

from django.db import models
from django.db.models import Case, Count, Func, Q, QuerySet, Subquery, When

from lithoface.accounts.models import User
from lithoface.common.prepared import prepared
from lithoface.maps.models import EventKind, Face, State, WorkingCopy
from lithoface.maps.naming.searching import search_terms
from lithoface.maps.naming.words import natural_key
from lithoface.maps.selectors import NEVER_SHOWN, SHOWN_WITH
from lithoface.mines.models import Heading, Mine
from lithoface.mines.selectors import headings_of
from lithoface.photos.models import Listing

MOST_URGENT_FIRST = (
    State.REJECTED,
    State.WITHDRAWN,
    State.REOPENED,
    State.DRAFTED,
    State.UPLOADED,
    State.IN_REVIEW,
    State.ACCEPTED,
)
# A day nearer either end of the calendar overflows when it changes time zone.
FIRST_DAY, LAST_DAY = date(1, 1, 2), date(9999, 12, 30)
WORK = (EventKind.UPLOADED, EventKind.SUBMITTED, EventKind.REOPENED)


class Order(models.TextChoices):
    ADDED = "added", "The last added first"
    CAPTURED = "captured", "The last captured first"
    PLACE = "place", "By level, heading, and number or name"
    URGENCY = "urgency", "Rejected first, then the others that are still to be submitted"


ORDERINGS: dict[str, list[str | models.Expression]] = {
    Order.ADDED: ["-created_at"],
    Order.CAPTURED: ["-captured_at"],
    Order.PLACE: ["listing__order_key", "created_at"],
    Order.URGENCY: [
        Case(*(When(state=state, then=rank) for rank, state in enumerate(MOST_URGENT_FIRST))).asc(),
        "-created_at",
    ],
}


@dataclass(frozen=True)
class Places:
    # Each has its `count`.
    headings: list[Heading]
    no_heading: int


def matching(
    mine: Mine,
    user: User,
    search: str = "",
    kind: str | None = None,
    my_work: bool = False,
    level: UUID | None = None,
    heading: UUID | None = None,
    no_heading: bool = False,
    captured_from: date | None = None,
    captured_to: date | None = None,
) -> QuerySet[Face]:
    terms = search_terms(search)
    if search and not terms:
        return mine.faces.none()
    wanted = {
        "kind": kind,
        "pk__in": _worked_on_by(mine, user) if my_work else None,
        "heading__level": level,
        "heading": heading,
        "heading__isnull": no_heading or None,
    }
    faces = mine.faces.filter(**{lookup: value for lookup, value in wanted.items() if value is not None})
    # Subqueries read one table from end to end, where a join would look up a row for each face.
    if terms:
        listings = Listing.objects.filter(*(Q(search_key__contains=term) for term in terms))
        faces = faces.filter(pk__in=listings.values("face"))
    if captured_from or captured_to:
        faces = faces.filter(_captured_between(mine, captured_from or FIRST_DAY, captured_to or LAST_DAY))
    return faces


def count_states(faces: QuerySet[Face]) -> dict[str, int]:
    return dict.fromkeys(State.values, 0) | dict(faces.order_by().values_list("state").annotate(count=Count("*")))


def count_all_states(mine: Mine, kind: str | None) -> dict[str, int]:
    """As `count_states`, of the whole mine. Counting each state's run of an index is quicker than grouping."""
    return dict(zip(State.values, _state_counts(mine.pk, kind=kind)[0], strict=True))


@prepared
def _state_counts(mine_id: UUID, *, kind: str | None) -> QuerySet:
    faces = Face.objects.filter(mine=mine_id, **({"kind": kind} if kind else {})).order_by()
    counts = (
        faces.filter(state=state).values(count=Func(template="COUNT(*)", output_field=models.IntegerField()))
        for state in State.values
    )
    return Mine.objects.filter(pk=mine_id).values_list(*(Subquery(each) for each in counts))


def in_states(faces: QuerySet[Face], states: list[str]) -> QuerySet[Face]:
    return faces.filter(state__in=states) if states else faces


def page_of(faces: QuerySet[Face], order: str, oldest_first: bool, offset: int, limit: int) -> QuerySet[Face]:
    ordering = [*ORDERINGS[order], "id"]
    ordered = faces.order_by(*ordering)
    # Only ids are sorted, so that the faces before the page are not joined to their photos and headings.
    ids = (ordered.reverse() if oldest_first else ordered).values("pk")[offset : offset + limit]
    page = Face.objects.select_related(*SHOWN_WITH).defer(*NEVER_SHOWN).filter(pk__in=ids).order_by(*ordering)
    return page.reverse() if oldest_first else page


def places_of(mine: Mine, faces: QuerySet[Face]) -> Places:
    """The headings that hold any of these faces, in natural order."""
    counts = dict(faces.order_by().values_list("heading").annotate(count=Count("*")))
    headings = [heading for heading in headings_of(mine) if heading.pk in counts]
    for heading in headings:
        heading.count = counts[heading.pk]  # type: ignore[attr-defined]
    headings.sort(key=lambda each: (natural_key(each.level.name), each.level.name, natural_key(each.name), each.name))
    return Places(headings, counts.get(None, 0))


def _captured_between(mine: Mine, first: date, last: date) -> Q:
    period = datetime.combine(first, time.min, mine.zone), datetime.combine(last, time.max, mine.zone)
    return Q(captured_at__range=period)


def _worked_on_by(mine: Mine, user: User) -> QuerySet:
    events = mine.events.filter(actor=user, kind__in=WORK).order_by().values("face")
    return events.union(WorkingCopy.objects.filter(author=user).values("face"), all=True)
