from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework import status

from lithoface.accounts.models import User
from lithoface.audit.actions import REQUESTS, endpoint_of
from lithoface.audit.services import record
from lithoface.common.api import View


def audit_requests(get_response: View) -> View:
    """Records the requests that `actions` names, once they have succeeded."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        match = request.resolver_match
        if match and status.is_success(response.status_code):
            action = REQUESTS.get(endpoint_of(request.method or "", match.route))
            if action and isinstance(request.user, User) and not _is_preview(response):
                record(request.user, action, _subject(response), *map(match.kwargs.get, ("mine_id", "face_id")))
        return response

    return middleware


def _is_preview(response: HttpResponse) -> bool:
    return (getattr(response, "data", None) or {}).get("is_stored") is False


def _subject(response: Any) -> str:
    """The name of what came back, and the plain values that were both sent and kept.

    Only a field that the answer repeats is shown, so a secret or a misspelt field never is.
    """
    answer = getattr(response, "data", None)
    if not isinstance(answer, dict):
        return ""
    sent = response.renderer_context["request"].data
    kept = {key: value for key, value in answer.items() if key != "name" and isinstance(sent, dict) and key in sent}
    values = [f"{key}: {value}" for key, value in kept.items() if isinstance(value, str | int | float) and value != ""]
    return ", ".join(filter(None, [answer.get("name"), *values]))
