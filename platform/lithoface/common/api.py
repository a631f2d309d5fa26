"""What every endpoint shares: closed by default, and bounded input."""

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import IO, Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext
from drf_spectacular.authentication import SessionScheme
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.permissions import BasePermission
from rest_framework.renderers import BaseRenderer, JSONRenderer
from rest_framework.request import Request

type View = Callable[[HttpRequest], HttpResponse]

MOST_AT_ONCE = 200
# PowerShell and Notepad begin a file with it.
BYTE_ORDER_MARK = "\ufeff"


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
            text = stream.read().decode((parser_context or {}).get("encoding", "utf-8"))
            # Unlike Python's own parser, it refuses half of a surrogate pair, which nothing could store or quote.
            return msgspec.json.decode(text.removeprefix(BYTE_ORDER_MARK))
        except (ValueError, LookupError) as error:
            raise ParseError(gettext("The request is not valid JSON: %(reason)s") % {"reason": error}) from error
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


def represented(serializer: type[serializers.BaseSerializer], instance: Any) -> Any:
    """As `serializer(instance).data`, but with fields that are made once: that takes longer than using them."""
    return _shared(serializer).to_representation(instance)  # type: ignore[arg-type]


@functools.cache
def _shared(serializer: type[serializers.BaseSerializer]) -> serializers.BaseSerializer:
    return serializer()


def or_404[Found](found: Found | None) -> Found:
    if found is None:
        raise Http404
    return found


def offset_field() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=10**9, default=0)


def limit_field(default: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MOST_AT_ONCE, default=default)


def image_response(data: bytes, content_type: str) -> HttpResponse:
    # Private, and keyed on the cookie by the session middleware: the next person at this browser asks again.
    return HttpResponse(data, content_type, headers={"Cache-Control": "private, max-age=31536000, immutable"})
