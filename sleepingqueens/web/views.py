"""The health check, the web app manifest and the error pages."""

import sys

from django.db import Error, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.http import require_safe


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("database unavailable\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": "Sleeping Queens",
        "short_name": "Queens",
        "start_url": "/",
        # On an iPad a standalone app has cookies of its own, and would lose the hand-over.
        "display": "minimal-ui",
        "background_color": "#2b2157",
        "theme_color": "#2b2157",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _error_page(name: str, status: int) -> HttpResponse:
    # Rendered without the request: the session or the database may be the very thing that failed.
    return HttpResponse(render_to_string(f"site/{name}.html"), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_page("400", 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_page("403", 403)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _error_page("403_csrf", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error_page("404", 404)


def server_error(request: HttpRequest) -> HttpResponse:
    # A session is saved after its view has returned, where `StorageTrouble` does not see it fail.
    return (
        unavailable() if isinstance(sys.exception(), OperationalError) else _error_page("500", 500)
    )


def unavailable() -> HttpResponse:
    return _error_page("503", 503)
