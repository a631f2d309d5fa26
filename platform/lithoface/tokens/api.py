from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.accounts.api import SignedInView
from lithoface.common.api import validated
from lithoface.common.errors import Forbidden
from lithoface.tokens import services
from lithoface.tokens.models import Token
from lithoface.tokens.serializers import CreatedTokenSerializer, NewTokenSerializer, TokenSerializer


class TokensView(SignedInView):
    @extend_schema(responses=TokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your personal tokens, newest first. There are at most 50."""
        return Response(TokenSerializer(self.user.tokens.all(), many=True).data)

    @extend_schema(request=NewTokenSerializer, responses={201: CreatedTokenSerializer})
    def post(self, request: Request) -> Response:
        """Makes a token. It needs a sign-in, since a token that could make another would outlive being revoked."""
        if isinstance(request.auth, Token):
            raise Forbidden(gettext("A token cannot make tokens. Sign in to make one."))
        token, secret = services.create_token(self.user, **validated(NewTokenSerializer, request.data))
        created = CreatedTokenSerializer({"token": token, "secret": secret})
        return Response(created.data, status=201, headers={"Cache-Control": "no-store"})


class TokenView(SignedInView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Revokes one of your tokens, at once and for good."""
        services.revoke_token(get_object_or_404(self.user.tokens, pk=id))
        return Response(status=204)
