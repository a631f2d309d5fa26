from uuid import UUID

from django.db.models import Count, Q, QuerySet

from lithoface.accounts.models import User
from lithoface.common.prepared import prepared
from lithoface.maps.models import Drawing, EventKind, Face
from lithoface.maps.selectors import SHOWN_WITH
from lithoface.mines.access import ABILITIES, Ability
from lithoface.mines.models import Mine
from lithoface.opinions.models import Outcome, SecondOpinion

MAPPING_ROLES = [role for role, abilities in ABILITIES.items() if Ability.MAP in abilities]
PHOTO_EVENTS = (EventKind.UPLOADED, EventKind.RETIMED)
WITH_FACE = [f"face__{each}" for each in SHOWN_WITH]


def agreements(mine: Mine) -> QuerySet[SecondOpinion]:
    """The finished opinions, newest first. One stays when its map is withdrawn or superseded: it may be the cause."""
    return _opinions(mine).filter(outcome=Outcome.FINISHED).order_by("-finished_at", "id")


def waiting_for(mine: Mine, user: User) -> QuerySet[SecondOpinion]:
    return _opinions(mine).filter(outcome=Outcome.WAITING, author=user).order_by("asked_at", "id")


def open_to(mine: Mine, user: User) -> QuerySet[SecondOpinion]:
    return _opinions(mine).filter(Q(outcome=Outcome.FINISHED) | Q(author=user))


def listed(opinions: QuerySet[SecondOpinion]) -> QuerySet[SecondOpinion]:
    return opinions.select_related(*WITH_FACE, "author", "revision").defer("document", "revision__document")


def counts_by_outcome(mine: Mine) -> dict[str, int]:
    return dict.fromkeys(Outcome.values, 0) | dict(_opinions(mine).values_list("outcome").annotate(count=Count("*")))


def is_blind(face: Face, user: User) -> bool:
    return bool(_owed(face.pk, user.pk))


@prepared
def _owed(face_id: UUID, user_id: UUID) -> QuerySet:
    return SecondOpinion.objects.filter(face=face_id, author=user_id, outcome=Outcome.WAITING).values_list("pk")


def eligible_people(face: Face) -> list[User]:
    """Those who map in the mine, have had no hand in this face's maps, and have not been asked about it."""
    involved = {
        *face.events.exclude(kind__in=PHOTO_EVENTS).values_list("actor", flat=True),
        *Drawing.objects.filter(face=face).values_list("author", flat=True),
        *face.set_aside.values_list("author", flat=True),
        *face.second_opinions.values_list("author", flat=True),
    }
    mappers = User.objects.filter(is_active=True, memberships__mine=face.mine_id, memberships__role__in=MAPPING_ROLES)
    return [user for user in mappers if user.pk not in involved]


def _opinions(mine: Mine) -> QuerySet[SecondOpinion]:
    return SecondOpinion.objects.filter(mine=mine)
