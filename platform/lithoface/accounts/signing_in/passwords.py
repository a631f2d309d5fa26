"""Checks passwords, and stops those who guess them. The count is in the database, so a restart does not clear it."""

from datetime import timedelta

from django.contrib import auth
from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from lithoface.accounts.models import Guess, User
from lithoface.audit.services import record
from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable

WINDOW = timedelta(minutes=15)
# The low limit is on the pair, so that a prank at one machine does not lock somebody out of another, and one
# person's typing does not lock out a mine that reaches the server from one address.
MOST_FOR_PAIR = 10
MOST_FOR_EITHER = 100


class TooManyGuesses(Refusal):
    code = "throttled"
    status = 429


def owner_of(request: HttpRequest, username: str, password: str) -> User | None:
    """An unknown username is counted and answered like any other, so that neither tells who has an account."""
    # Counted before the slow check, so that guesses made side by side cannot all pass under the limit.
    guess = Guess.objects.create(account=_key(username), address=request.META.get("REMOTE_ADDR", "")[:64])
    Guess.objects.filter(at__lt=timezone.now() - WINDOW).delete()
    account, address = Q(account=guess.account), Q(address=guess.address)
    counts = Guess.objects.aggregate(
        pair=Count("pk", filter=account & address), at=Count("pk", filter=account), by=Count("pk", filter=address)
    )
    if counts["pair"] > MOST_FOR_PAIR or max(counts.values()) > MOST_FOR_EITHER:
        guess.delete()
        problem = gettext("Too many wrong passwords. Try again in %(minutes)s minutes.")
        raise TooManyGuesses(problem % {"minutes": WINDOW // timedelta(minutes=1)})
    if user := auth.authenticate(request, username=username, password=password):
        Guess.objects.filter(account & address).delete()
        return user
    if named := User.objects.named(username):
        record(named, translatable("A wrong password was given for this account"), guess.address)
    return None


def forget_guesses(user: User) -> None:
    Guess.objects.filter(account=_key(user.username)).delete()


def _key(username: str) -> str:
    # People type their password into the wrong box.
    return salted_hmac("lithoface.guess", User.normalize_username(username), algorithm="sha256").hexdigest()
