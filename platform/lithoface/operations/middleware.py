import logging
import re
import time
import uuid

import structlog
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.log import log_response

from lithoface.accounts.models import User
from lithoface.common import disk
from lithoface.common.api import View
from lithoface.common.errors import Refusal, cause_of
from lithoface.common.outages import DiskFull, outage_behind
from lithoface.common.translation import in_readers_language
from lithoface.operations.metrics import count_request
from lithoface.rest.errors import error_body

logger = logging.getLogger(__name__)

REQUEST_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
RETRY_AFTER_SECONDS = 5


class Observing:
    """Gives each request an id, logs and counts it, and names the cause when the machine lets it down."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        offered = request.headers.get("X-Request-ID", "")
        request_id = offered if REQUEST_ID.fullmatch(offered) else uuid.uuid4().hex
        # It stays bound until this thread's next request, since Django logs a failure after all middleware.
        structlog.contextvars.bind_contextvars(request_id=request_id)
        started = time.perf_counter()
        response = self.get_response(request)
        _record(request, response.status_code, time.perf_counter() - started)
        response["X-Request-ID"] = request_id
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if request.content_type == "multipart/form-data":
            try:
                disk.require_room(int(request.META.get("CONTENT_LENGTH") or 0))
            except DiskFull as refusal:
                return _refuse(request, refusal, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if outage := outage_behind(error):
            return _refuse(request, outage, error)
        return None


def _refuse(request: HttpRequest, outage: Refusal, cause: Exception) -> HttpResponse:
    body = error_body(outage.code, in_readers_language(str(outage)))
    response = JsonResponse(body, status=outage.status, headers={"Retry-After": str(RETRY_AFTER_SECONDS)})
    # In place of Django's own line, which would not name the cause.
    log_response("%s: %s", request.path, cause_of(cause), response=response, request=request)
    return response


def _record(request: HttpRequest, status: int, seconds: float) -> None:
    route = request.resolver_match.route if request.resolver_match else ""
    count_request(str(request.method), route, status, seconds)
    # A page's address may be a link that lets somebody in, and so may any query.
    if request.path.startswith("/api/") and logger.isEnabledFor(logging.INFO):
        # Only where the view has looked the person up already: the lazy stand-in would ask the database.
        user = getattr(request, "_cached_user", None) or getattr(request, "user", None)
        user_id = str(user.pk) if type(user) is User else None
        facts = {"method": request.method, "path": request.path, "status": status, "user_id": user_id}
        logger.info("request", extra=facts | {"seconds": round(seconds, 3)})
