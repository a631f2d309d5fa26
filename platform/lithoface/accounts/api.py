import hashlib

from django.conf import settings
from django.contrib import auth
from django.middleware.csrf import get_token
from django.utils.translation import get_language, gettext
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import SimpleRateThrottle
from rest_framework.views import APIView

from lithoface.accounts import services
from lithoface.accounts.models import User
from lithoface.accounts.serializers import (
    PasswordChangeSerializer,
    SessionSerializer,
    SetupSerializer,
    SignInSerializer,
)
from lithoface.common.api import SessionCookie, validated
from lithoface.common.errors import Refusal


class SignInThrottle(SimpleRateThrottle):
    """By account, since a whole mine may reach the server from one address."""

    rate = "20/min"

    def get_cache_key(self, request: Request, view: APIView) -> str | None:
        if request.method != "POST":
            return None
        username = User.normalize_username(validated(SignInSerializer, request.data)["username"])
        return f"sign-in-{hashlib.sha256(username.encode()).hexdigest()}"


class SignedInView(APIView):
    permission_classes: list[type[BasePermission]] = [IsAuthenticated]

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class PublicView(APIView):
    permission_classes = [AllowAny]

    def check_permissions(self, request: Request) -> None:
        # DRF checks the CSRF token only for those who are signed in.
        SessionCookie().enforce_csrf(request)

    def session(self) -> Response:
        get_token(self.request)
        user = self.request.user if self.request.user.is_authenticated else None
        # Only a page sets this cookie. A script that signs in says nothing of what its owner reads.
        if isinstance(user, User) and settings.LANGUAGE_COOKIE_NAME in self.request.COOKIES:
            services.remember_language(user, get_language() or "")
        return Response(SessionSerializer({"user": user, "needs_setup": not User.objects.exists()}).data)


class SessionView(PublicView):
    throttle_classes = [SignInThrottle]

    @extend_schema(responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in. Also sets the `csrftoken` cookie, which every write sends back as `X-CSRFToken`."""
        return self.session()

    @extend_schema(request=SignInSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        user = auth.authenticate(request, **validated(SignInSerializer, request.data))
        if user is None:
            raise Refusal(gettext("The username or the password is wrong."))
        auth.login(request, user)
        return self.session()

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        auth.logout(request)
        return Response(status=204)


class SetupView(PublicView):
    @extend_schema(request=SetupSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Creates the site's first administrator and signs them in."""
        auth.login(request, services.create_first_administrator(**validated(SetupSerializer, request.data)))
        return self.session()


class PasswordView(SignedInView):
    @extend_schema(request=PasswordChangeSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        change = validated(PasswordChangeSerializer, request.data)
        if not self.user.check_password(change["current_password"]):
            raise Refusal(gettext("The current password is wrong."))
        services.set_password(self.user, change["new_password"])
        auth.update_session_auth_hash(request, self.user)
        return Response(status=204)
