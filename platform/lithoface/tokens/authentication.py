from typing import Any

from django.utils.translation import gettext
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from lithoface.accounts.models import User
from lithoface.tokens.models import Token
from lithoface.tokens.services import PREFIX, use_token


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        secret = secret.strip()
        # A proxy in front of the site may send credentials of its own, beside a person's cookie.
        if scheme.lower() != "bearer" or not secret.startswith(PREFIX):
            return None
        if token := use_token(secret):
            return token.user, token
        raise AuthenticationFailed(gettext("This token is wrong, revoked or expired."), "invalid_token")

    def authenticate_header(self, request: Request) -> str:
        # With a challenge DRF answers 401, which lets a page tell an expired sign-in from a missing role.
        return "Bearer"


class BearerTokenScheme(OpenApiAuthenticationExtension):
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A personal token, from the account menu."}
