"""The API's description, and the page that shows it. Neither holds any of a site's data, so both are public."""

import functools
from collections.abc import Callable
from importlib.resources import files

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page
from rest_framework.exceptions import MethodNotAllowed

from lithoface.rest.errors import error_body
from lithoface.rest.schema import schema_json

OWN = files("lithoface.rest") / "pages"
# Read from the package, so that a site needs no collectstatic.
SWAGGER = files("drf_spectacular_sidecar") / "static/drf_spectacular_sidecar/swagger-ui-dist"
FILES = {
    "docs": (OWN / "docs.html", "text/html"),
    "docs/start.js": (OWN / "start.js", "text/javascript"),
    "docs/swagger-ui.js": (SWAGGER / "swagger-ui-bundle.js", "text/javascript"),
    "docs/swagger-ui.css": (SWAGGER / "swagger-ui.css", "text/css"),
}


def _read_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    @gzip_page
    @conditional_page
    @functools.wraps(view)
    def checked(request: HttpRequest, **arguments: str) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            return view(request, **arguments)
        refusal = MethodNotAllowed(str(request.method))
        body = error_body(refusal.default_code, str(refusal.detail))
        return JsonResponse(body, status=405, headers={"Allow": "GET, HEAD"})

    return checked


@_read_only
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema_json(), "application/json")


@_read_only
def docs_file(request: HttpRequest, name: str) -> HttpResponse:
    file, content_type = FILES[name]
    return HttpResponse(file.read_bytes(), f"{content_type}; charset=utf-8")


@csrf_exempt
def no_such_endpoint(request: HttpRequest) -> HttpResponse:
    message = gettext("There is no such endpoint. /api/v1/docs lists them.")
    return JsonResponse(error_body("not_found", message), status=404)
