from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    """Every page is the one bundle, which holds no data: the API decides what it may show."""
    return render(request, "index.html")


@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """Not under /static/, since a service worker looks after only the addresses below its own."""
    return HttpResponse((settings.STATIC_ROOT / "sw.js").read_bytes(), "text/javascript")


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return JsonResponse({"status": "no database"}, status=503)
    return JsonResponse({"status": "ok"})
