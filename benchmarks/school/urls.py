from django.http import HttpRequest, HttpResponse
from django.urls import path

from sleepingqueens.urls import *  # noqa: F403
from sleepingqueens.urls import urlpatterns as site_patterns


def do_nothing(request: HttpRequest) -> HttpResponse:
    return HttpResponse(status=200 if request.user.is_authenticated else 403)


urlpatterns = [path("floor/", do_nothing), *site_patterns]
