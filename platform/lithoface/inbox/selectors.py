from django.db.models import Exists, OuterRef, QuerySet

from lithoface.accounts.models import User
from lithoface.inbox.models import Notice
from lithoface.maps.models import Event, EventKind
from lithoface.mines.models import Mine


def notices_of(user: User, mine: Mine) -> QuerySet[Notice]:
    return user.notices.filter(event__mine=mine)


def count_unread(user: User, mine: Mine) -> int:
    return notices_of(user, mine).filter(read_at=None).count()


def listed(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    """With `is_dealt_with`: the face has had a new map since, from anybody."""
    new_maps = Event.objects.filter(
        face=OuterRef("event__face"), pk__gt=OuterRef("event"), kind__in=[EventKind.SUBMITTED, EventKind.ACCEPTED]
    )
    shown_with = ("event__actor", "event__face__photo", "event__face__heading__level", "event__face__listing")
    return notices.select_related(*shown_with).annotate(is_dealt_with=Exists(new_maps))
