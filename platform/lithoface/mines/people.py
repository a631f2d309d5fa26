"""Who works in a mine, and in which role."""

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts import services as accounts
from lithoface.accounts.models import User
from lithoface.audit.services import record
from lithoface.common.errors import Conflict, Forbidden, Refusal
from lithoface.common.messages import translatable
from lithoface.mines.access import mines_of
from lithoface.mines.models import Membership, Mine, Role


@transaction.atomic
def add_person(
    mine: Mine, actor: User, username: str, name: str, role: str, password: str | None = None, email: str = ""
) -> Membership:
    """With a password, a new account. Without one, somebody who has an account from another mine."""
    user = User.objects.named(username)
    if user is None:
        if password is None:
            problem = gettext("Nobody has the username %(username)s. Give a password to create the account.")
            raise Refusal(problem % {"username": username})
        user = accounts.create_user(username, name, password)
    elif mine.memberships.filter(user=user).exists():
        raise Conflict(gettext("%(username)s is in this mine already.") % {"username": user.username})
    elif password is not None:
        problem = gettext("The username %(username)s is taken. To add that person, leave the password empty.")
        raise Conflict(problem % {"username": user.username})
    if email:
        _set_email(user, actor, email)
    record(actor, translatable("Added a person"), f"{user.username}, {role}", mine.pk)
    return Membership.objects.create(mine=mine, user=user, role=role)


@transaction.atomic
def update_person(
    membership: Membership, actor: User, role: str | None = None, password: str | None = None, email: str | None = None
) -> None:
    username, mine_id = membership.user.username, membership.mine_id
    if email is not None:
        _set_email(membership.user, actor, email)
        record(actor, translatable("Set a person's e-mail address"), f"{username}, {email}", mine_id)
    if role is not None and role != membership.role:
        _refuse_own(membership, actor)
        membership.role = role
        membership.save()
        record(actor, translatable("Changed a role"), f"{username}, {role}", mine_id)
    if password is not None:
        # Whoever knows a password has that person's roles, in mines that they join later too.
        if not actor.is_superuser:
            raise Forbidden(gettext("Only a site administrator can set somebody's password."))
        accounts.set_password(membership.user, password)
        record(actor, translatable("Set a person's password"), username, mine_id)


@transaction.atomic
def remove_person(membership: Membership, actor: User) -> None:
    _refuse_own(membership, actor)
    membership.delete()
    record(actor, translatable("Removed a person"), membership.user.username, membership.mine_id)


def _set_email(user: User, actor: User, email: str) -> None:
    # An address gets the news of all that person's mines, so it must not open one to somebody who is not in charge.
    administered = mines_of(actor).filter(role=Role.ADMINISTRATOR)  # type: ignore[misc]
    if user != actor and mines_of(user).exclude(pk__in=administered.values("pk")).exists():
        problem = gettext("%(name)s is in another mine too. They or a site administrator can set their address.")
        raise Forbidden(problem % {"name": user})
    accounts.set_email(user, email, is_own=actor.is_superuser)


def _refuse_own(membership: Membership, actor: User) -> None:
    if membership.user == actor and membership.role == Role.ADMINISTRATOR and not actor.is_superuser:
        raise Refusal(gettext("You would lock yourself out. Ask another administrator to change your role."))
