"""Clearing away games that are nobody's any more."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Game, Seat
from games.tables.advancing import let_bots_play
from games.tables.table import load_table
from lessons.models import Activity
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing

STAND_IN = "sleepy"


def clear_guest_games() -> None:
    with writing():
        _delete(Game.objects.filter(expires_at__lt=timezone.now()))


def vacate_seats(child: Child) -> None:
    """For an erased child. Other people's games stay whole, and a bot plays on in the seat."""
    with writing():
        games = list(child.seats.values_list("game", flat=True))
        child.attempts.all().delete()
        child.seats.update(child=None, device="", bot=STAND_IN)
        kept = Seat.objects.filter(Q(child__isnull=False) | Q(adult__isnull=False), game__in=games)
        _delete(Game.objects.filter(pk__in=games).exclude(pk__in=kept.values("game")))
        for game in Game.objects.filter(pk__in=games, finished_at=None):
            if table := load_table(game.pk, lock=True):
                let_bots_play(table)


def _delete(games: QuerySet[Game]) -> None:
    activities = list(games.values_list("activity", flat=True))
    games.delete()
    Activity.objects.filter(pk__in=activities, attempts=None).delete()
