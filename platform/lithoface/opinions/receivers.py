"""What second opinions need to hear from the apps that know nothing of them."""

from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Forbidden
from lithoface.maps.models import Event, Face
from lithoface.maps.states import moved
from lithoface.maps.views import opening_maps
from lithoface.mines.models import Membership
from lithoface.opinions import sampling, selectors, services


class Blind(Forbidden):
    code = "blind"


@receiver(moved)
def follow_face(event: Event, **_: Any) -> None:
    sampling.follow(event)


@receiver(opening_maps)
def keep_blind(face: Face, user: User, **_: Any) -> None:
    if selectors.is_blind(face, user):
        raise Blind(gettext("This face waits for your second opinion. Finish or decline it to see its maps."))


@receiver(post_save, sender=Membership)
def follow_role(instance: Membership, created: bool, **_: Any) -> None:
    if not created and instance.role not in selectors.MAPPING_ROLES:
        services.release(instance)


@receiver(post_delete, sender=Membership)
def follow_removal(instance: Membership, **_: Any) -> None:
    services.release(instance)
