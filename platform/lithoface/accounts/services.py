from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.accounts.signing_in.passwords import forget_guesses
from lithoface.common.errors import Conflict, Forbidden, Refusal


def user_named(username: str) -> User:
    if user := User.objects.named(username):
        return user
    raise Refusal(f"Nobody has the username {username}.")


def create_user(username: str, name: str, password: str, *, is_superuser: bool = False) -> User:
    user = User(username=User.normalize_username(username), name=name, is_superuser=is_superuser)
    if User.objects.filter(username=user.username).exists():
        raise Conflict(gettext("The username %(username)s is taken.") % {"username": user.username})
    set_password(user, password)
    return user


def set_password(user: User, password: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Refusal(" ".join(error.messages)) from error
    user.set_password(password)
    user.save()
    forget_guesses(user)


def set_email(user: User, email: str, *, is_own: bool = False) -> None:
    user.is_email_own = is_own or (user.is_email_own and email == user.email)
    user.email = email
    user.save(update_fields=["email", "is_email_own"])


def remember_language(user: User, language: str) -> None:
    if user.language != language:
        user.language = language
        user.save(update_fields=["language"])


def needs_setup() -> bool:
    return not User.objects.filter(is_superuser=True, is_demo=False).exists()


def setup_token() -> str:
    """Shown only in the server's terminal, so that the first visitor from the network cannot take the site."""
    return salted_hmac("lithoface.setup", "", algorithm="sha256").hexdigest()[:32]


@transaction.atomic
def create_first_administrator(token: str, username: str, name: str, password: str) -> User:
    if not needs_setup():
        raise Conflict(gettext("This site has its administrator already. Sign in instead."))
    if not constant_time_compare(token, setup_token()):
        raise Forbidden(gettext("This link is not valid. Open the one that the server printed when it started."))
    return create_user(username, name, password, is_superuser=True)
