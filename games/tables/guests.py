"""Anybody can start a guest game, so their number is limited. No other game is."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.models import Game
from sleepingqueens.accounts.visitor import device_key
from sleepingqueens.database import writing
from sleepingqueens.web.limits import Limit, LimitReached, address_of

MOST_STORED = 20_000
BY_BROWSER = Limit("guest-games-browser", 60, timedelta(hours=1))
BY_ADDRESS = Limit("guest-games-address", 5_000, timedelta(days=1))


@writing()
def allow_guest_game(request: HttpRequest) -> None:
    """Counts one, or raises LimitReached. A browser that is refused is given no session."""
    busy = _("Lots of guests are playing today. Come back tomorrow, or sign in to play now.")
    if Game.objects.filter(expires_at__isnull=False).count() >= MOST_STORED:
        raise LimitReached(busy)
    BY_ADDRESS.spend(address_of(request), busy)
    BY_BROWSER.spend(
        device_key(request.session),
        _("What a lot of new games! Finish one that you began, or come back in an hour."),
    )
