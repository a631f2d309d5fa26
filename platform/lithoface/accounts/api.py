from django.conf import settings
from django.contrib import auth
from django.middleware.csrf import get_token
from django.utils.translation import get_language, gettext
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from lithoface.accounts import services
from lithoface.accounts.models import User
from lithoface.accounts.serializers import (
    PasswordChangeSerializer,
    SessionSerializer,
    SetupSerializer,
    SignInSerializer,
)
from lithoface.accounts.signing_in.passwords import owner_of
from lithoface.audit.services import record
from lithoface.common.api import SessionCookie, validated
from lithoface.common.errors import Refusal
from lithoface.common.messages import translatable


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

    def sign_in(self, user: User) -> Response:
        auth.login(self.request, user)
        record(user, translatable("Signed in"), self.request.META.get("REMOTE_ADDR", ""))
        return self.session()

    def session(self) -> Response:
        get_token(self.request)
        user = self.request.user if self.request.user.is_authenticated else None
        # Only a page sets this cookie. A script that signs in says nothing of what its owner reads.
        if isinstance(user, User) and settings.LANGUAGE_COOKIE_NAME in self.request.COOKIES:
            services.remember_language(user, get_language() or "")
        return Response(SessionSerializer({"user": user, "needs_setup": not User.objects.exists()}).data)


class SessionView(PublicView):
    @extend_schema(responses=SessionSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in. Also sets the `csrftoken` cookie, which every write sends back as `X-CSRFToken`."""
        return self.session()

    @extend_schema(request=SignInSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        user = owner_of(request, **validated(SignInSerializer, request.data))
        if user is None:
            raise Refusal(gettext("The username or the password is wrong."))
        return self.sign_in(user)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        auth.logout(request)
        return Response(status=204)


class SetupView(PublicView):
    @extend_schema(request=SetupSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Creates the site's first administrator and signs them in."""
        return self.sign_in(services.create_first_administrator(**validated(SetupSerializer, request.data)))


class PasswordView(SignedInView):
    @extend_schema(request=PasswordChangeSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        change = validated(PasswordChangeSerializer, request.data)
        if not owner_of(request, self.user.username, change["current_password"]):
            raise Refusal(gettext("The current password is wrong."))
        services.set_password(self.user, change["new_password"])
        auth.update_session_auth_hash(request, self.user)
        return Response(status=204)
