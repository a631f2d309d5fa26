"""OpenID Connect. An account is found by the provider's permanent id alone, never by a name or an address.

Those can be chosen or reused, so matching them would hand one person's roles to another.
"""

import functools
import logging
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext

from lithoface.accounts.models import Identity, User
from lithoface.audit.services import record
from lithoface.common.errors import Conflict, Refusal, cause_of
from lithoface.common.messages import translatable

if TYPE_CHECKING:
    from authlib.integrations.django_client import DjangoOAuth2App

logger = logging.getLogger(__name__)

CALLBACK = "/api/v1/company-sign-in/callback"
LINKING = "lithoface.linking"


def begin(request: HttpRequest, linking: User | None) -> str:
    """The provider's address to send the browser to."""
    request.session[LINKING] = str(linking.pk) if linking else None
    # On a shared tablet the provider may still know somebody else, whose identity must not get this account.
    asked = {"prompt": "login"} if linking else {"prompt": "select_account"}
    try:
        return _provider().authorize_redirect(request, settings.SITE_URL + CALLBACK, **asked).url
    except OSError as error:
        raise _failure(error) from error


def finish(request: HttpRequest) -> User:
    from authlib.common.errors import AuthlibBaseError

    try:
        claims = _provider().authorize_access_token(request)["userinfo"]
    except (AuthlibBaseError, OSError, KeyError) as error:
        raise _failure(error) from error
    linking = request.session.pop(LINKING, None)
    with transaction.atomic():
        key = {"issuer": claims["iss"], "subject": claims["sub"]}
        known = Identity.objects.filter(**key).first()
        if known and linking and str(known.user_id) != linking:
            raise Conflict(gettext("That company account belongs to another account here."))
        if known:
            user = known.user
        else:
            user = User.objects.get(pk=linking) if linking else _newcomer(claims)
            Identity.objects.create(user=user, **key)
            record(user, translatable("Linked a company account"), claims["iss"])
    if not user.is_active:
        raise Refusal(gettext("This account is closed."))
    return user


def _newcomer(claims: dict[str, Any]) -> User:
    """They are in no mine until an administrator adds them."""
    username = User.normalize_username(claims.get("preferred_username") or claims.get("email") or claims["sub"])[:50]
    if User.objects.filter(username=username).exists():
        problem = gettext(
            "The username %(username)s is taken. If it is yours, sign in with its password, "
            "and link your company account from the account menu."
        )
        raise Conflict(problem % {"username": username})
    return User.objects.create_user(username, claims.get("email", "")[:254], name=claims.get("name", "")[:150])


def _failure(error: Exception) -> Refusal:
    logger.warning("OpenID Connect failed: %s", cause_of(error))
    return Refusal(gettext("The company's sign-in did not confirm who you are. Try again, or use your password."))


def _provider() -> DjangoOAuth2App:
    if not settings.OIDC_ISSUER:
        raise Refusal(gettext("This site has no company sign-in."))
    return _client(settings.OIDC_ISSUER, settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET)


@functools.cache
def _client(issuer: str, client_id: str, secret: str) -> DjangoOAuth2App:
    # Most sites never need it, and it is slow to load.
    from authlib.integrations.django_client import OAuth

    return OAuth().register(
        "company",
        client_id=client_id,
        client_secret=secret,
        server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid profile email", "code_challenge_method": "S256", "default_timeout": 10},
    )
