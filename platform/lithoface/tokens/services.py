import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.audit.services import record
from lithoface.common.errors import Conflict
from lithoface.common.messages import translatable
from lithoface.common.prepared import prepared
from lithoface.tokens.models import Token

# Lets a secret scanner, and a person, tell a token from other strings.
PREFIX = "lithoface_"
MOST_TOKENS = 50
MOST_DAYS = 3650
# Noting every use would make a write of every read.
USE_NOTED_EVERY = timedelta(minutes=1)


@transaction.atomic
def create_token(user: User, name: str, days: int | None = None) -> tuple[Token, str]:
    """Returns the token and its secret, which is not kept."""
    if user.tokens.count() >= MOST_TOKENS:
        raise Conflict(gettext("You have %(limit)s tokens already. Revoke one first.") % {"limit": MOST_TOKENS})
    secret = PREFIX + secrets.token_hex(24)
    expires_at = timezone.now() + timedelta(days) if days else None
    record(user, translatable("Made an API token"), name)
    return user.tokens.create(name=name, digest=_digest(secret), ending=secret[-4:], expires_at=expires_at), secret


@transaction.atomic
def revoke_token(token: Token) -> None:
    record(token.user, translatable("Revoked an API token"), token.name)
    token.delete()


def use_token(secret: str) -> Token | None:
    """None for a secret that is unknown, revoked or expired, or whose owner may no longer sign in."""
    token = next(iter(_tokens_with(_digest(secret))), None)
    if token is None or token.is_expired or not token.user.is_active:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


@prepared
def _tokens_with(digest: str) -> QuerySet[Token]:
    return Token.objects.select_related("user").filter(digest=digest)


def _digest(secret: str) -> str:
    # 192 random bits need no salt and no slow hash. With no key, tokens outlive a restore under another secret key.
    return hashlib.sha256(secret.encode()).hexdigest()
