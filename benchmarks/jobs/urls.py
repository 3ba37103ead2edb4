import time

from django.http import HttpRequest, HttpResponse
from django.urls import path

from benchmarks.school.urls import *  # noqa: F403
from benchmarks.school.urls import urlpatterns as site_patterns
from games.cleanup import clear_guest_games
from lessons.privacy import retention
from sleepingqueens.accounts.models import Errand
from sleepingqueens.backups import daily
from sleepingqueens.db import write_ahead_log


def wait_for_errands() -> None:
    while Errand.objects.exists():
        time.sleep(0.2)


CHORES = {
    "retention": retention.enforce,
    "guest_games": clear_guest_games,
    "daily_copy": daily.keep,
    "errands": wait_for_errands,
}


def run_chore(request: HttpRequest, name: str) -> HttpResponse:
    CHORES[name]()
    # As the hourly round ends.
    write_ahead_log.empty()
    return HttpResponse()


urlpatterns = [path("chores/<name>/", run_chore), *site_patterns]
