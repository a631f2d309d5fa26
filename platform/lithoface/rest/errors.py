"""The one shape of error, for whatever goes wrong under /api."""

import sys
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views import defaults
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.outages import outage_behind
from lithoface.common.translation import in_readers_language

# A list of ten thousand wrong items needs no ten thousand sentences.
MOST_PROBLEMS = 10


def error_body(code: str, message: str, fields: dict[str, str] | None = None) -> dict[str, Any]:
    return {"code": code, "message": message, "fields": fields or {}}


def error_response(error: Exception, context: dict[str, Any]) -> Response | None:
    """What this leaves goes on to Django, which logs it and calls `bad_request` or `server_error`."""
    if isinstance(error, RequestDataTooBig):
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20
        error = TooLarge(gettext("The request is larger than %(limit)s MB.") % {"limit": limit})
    if isinstance(error, Http404):
        # Django's own words name a model, and have no translation.
        error = NotFound(gettext("This does not exist, or is not open to you."))
    if isinstance(error, Refusal):
        return Response(error_body(error.code, in_readers_language(str(error))), status=error.status)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        response.data = _invalid(response.data)
    else:
        detail = response.data["detail"]
        response.data = error_body(detail.code, str(detail))
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not _is_api(request):
        return defaults.bad_request(request, exception)
    if isinstance(exception, DisallowedHost):
        message = gettext("The site does not answer to this host name. Set LITHOFACE_URL to the address in use.")
        return JsonResponse(error_body("unknown_host", message), status=400)
    message = gettext("The request is malformed, or has too many fields or files.")
    return JsonResponse(error_body("parse_error", message), status=400)


def server_error(request: HttpRequest) -> HttpResponse:
    if not _is_api(request):
        return defaults.server_error(request)
    if outage := outage_behind(sys.exception()):
        return JsonResponse(error_body(outage.code, in_readers_language(str(outage))), status=outage.status)
    message = gettext("Something went wrong on the server. Its log says what.")
    return JsonResponse(error_body("server_error", message), status=500)


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def _invalid(problems: Any) -> dict[str, Any]:
    whole = api_settings.NON_FIELD_ERRORS_KEY
    by_field = problems if isinstance(problems, dict) else {whole: problems}
    fields = {str(name): " ".join([*_sentences(each)][:MOST_PROBLEMS]) for name, each in by_field.items()}
    message = " ".join(text if name == whole else f"{name}: {text}" for name, text in fields.items())
    return error_body("invalid", message, fields)


def _sentences(problems: Any, path: str = "") -> Iterator[str]:
    """Each led by where it lies inside the field, as in `[2].text`."""
    if isinstance(problems, str):
        yield f"{path}: {problems}" if path else problems
        return
    for key, inner in problems.items() if isinstance(problems, dict) else enumerate(problems):
        if isinstance(inner, str) or key == api_settings.NON_FIELD_ERRORS_KEY:
            yield from _sentences(inner, path)
        else:
            yield from _sentences(inner, f"{path}[{key}]" if isinstance(key, int) else f"{path}.{key}".lstrip("."))
