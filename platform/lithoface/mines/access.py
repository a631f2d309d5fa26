"""What each role may do in its mine."""

from uuid import UUID

from django.db import models

from lithoface.accounts.models import User
from lithoface.common.prepared import prepared
from lithoface.mines.models import Mine, Role


class Ability(models.TextChoices):
    VIEW = "view"
    MAP = "map"
    TRAIN = "train"
    REVIEW = "review"
    SEE_KPIS = "see_kpis"
    ADMINISTER = "administer"


ABILITIES: dict[str, list[Ability]] = {
    Role.GEOLOGIST: [Ability.VIEW, Ability.MAP, Ability.TRAIN],
    Role.REVIEWER: [Ability.VIEW, Ability.MAP, Ability.TRAIN, Ability.REVIEW],
    Role.MANAGER: [Ability.VIEW, Ability.SEE_KPIS],
    Role.ADMINISTRATOR: list(Ability),
}


def mines_of(user: User) -> models.QuerySet[Mine]:
    """The mines that a person may open, each with their `role` in it."""
    return _mines(user.pk, user.is_superuser)


def mine_open_to(user: User, mine_id: UUID) -> Mine | None:
    """One of `mines_of`."""
    return next(iter(_mines_with_id(mine_id, user.pk, is_superuser=user.is_superuser)), None)


def abilities_in(mine: Mine) -> list[Ability]:
    """For a mine that came from `mines_of`."""
    return ABILITIES[mine.role]  # type: ignore[attr-defined]


def _mines(user_id: UUID, is_superuser: bool) -> models.QuerySet[Mine]:
    if is_superuser:
        return Mine.objects.annotate(role=models.Value(Role.ADMINISTRATOR.value))
    return Mine.objects.filter(memberships__user=user_id).annotate(role=models.F("memberships__role"))


@prepared
def _mines_with_id(mine_id: UUID, user_id: UUID, *, is_superuser: bool) -> models.QuerySet[Mine]:
    return _mines(user_id, is_superuser).filter(pk=mine_id)
