"""What each role may do in its mine."""

from django.db import models

from lithoface.accounts.models import User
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
    if user.is_superuser:
        return Mine.objects.annotate(role=models.Value(Role.ADMINISTRATOR.value))
    return Mine.objects.filter(memberships__user=user).annotate(role=models.F("memberships__role"))


def abilities_in(mine: Mine) -> list[Ability]:
    """For a mine that came from `mines_of`."""
    return ABILITIES[mine.role]  # type: ignore[attr-defined]
