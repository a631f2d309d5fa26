"""What every endpoint shares: closed by default, bounded input, and one shape of error."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpResponse
from django.utils.translation import gettext
from drf_spectacular.authentication import SessionScheme
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import NotFound, ParseError, ValidationError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.permissions import BasePermission
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.translation import in_readers_language

MOST_AT_ONCE = 200


class Nobody(BasePermission):
    """The default, so that an endpoint which states no rule is closed."""

    def has_permission(self, request: Request, view: object) -> bool:
        return False


class SessionCookie(SessionAuthentication):
    def authenticate_header(self, request: Request) -> str:
        # With a challenge DRF answers 401, which lets a page tell an expired sign-in from a missing role.
        return "Session"


class SessionCookieScheme(SessionScheme):
    target_class = "lithoface.common.api.SessionCookie"


class BoundedJSONParser(JSONParser):
    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError as error:
            raise ParseError(gettext("The JSON is nested too deeply.")) from error


class IgnoreAccept(DefaultContentNegotiation):
    """For endpoints that answer with a file, where a client may well accept nothing else."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return JSONRenderer(), JSONRenderer.media_type


def validated(serializer: type[serializers.BaseSerializer], data: Any, *, partial: bool = False) -> dict[str, Any]:
    checked = serializer(data=data, partial=partial)
    checked.is_valid(raise_exception=True)
    return checked.validated_data


def offset_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=10**9, default=0)


def limit_field(default: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MOST_AT_ONCE, default=default)


def image_response(data: bytes, content_type: str) -> HttpResponse:
    # Private, and keyed on the cookie by the session middleware: the next person at this browser asks again.
    return HttpResponse(data, content_type, headers={"Cache-Control": "private, max-age=31536000, immutable"})


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    # DRF's views import this module through the settings.
    from rest_framework.views import exception_handler

    if isinstance(error, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        error = TooLarge(gettext("The request is larger than %(limit)s MB.") % {"limit": limit})
    if isinstance(error, Http404):
        # Django's own words name a model, and have no translation.
        error = NotFound(gettext("This does not exist, or is not open to you."))
    if isinstance(error, Refusal):
        message = in_readers_language(str(error))
        return Response({"code": error.code, "message": message, "fields": {}}, status=error.status)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        fields = {name: _sentences(problems) for name, problems in response.data.items()}
        message = " ".join(f"{name}: {problem}" for name, problem in fields.items())
        response.data = {"code": "invalid", "message": message, "fields": fields}
    else:
        detail = response.data["detail"]
        response.data = {"code": detail.code, "message": str(detail), "fields": {}}
    return response


def _sentences(problems: list[str] | dict[int, list[str]]) -> str:
    # A list field reports by position.
    return " ".join(map(_sentences, problems.values()) if isinstance(problems, dict) else problems)
