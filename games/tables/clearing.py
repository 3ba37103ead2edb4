"""Clearing away games that are nobody's any more."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Game, Seat
from games.tables.supervising import vacate
from games.tables.table import load_table
from lessons.models import Activity
from sleepingqueens.accounts.models import Child
from sleepingqueens.database import writing


def clear_guest_games() -> None:
    with writing():
        _delete(Game.objects.filter(expires_at__lt=timezone.now()))


def vacate_seats(child: Child) -> None:
    """For an erased child. Other people's games stay whole, and a bot plays on in the seat."""
    with writing():
        games = list(child.seats.values_list("game", flat=True))
        child.attempts.all().delete()
        others = Seat.objects.filter(game__in=games).exclude(child=child)
        kept = others.filter(Q(child__isnull=False) | Q(adult__isnull=False))
        _delete(Game.objects.filter(pk__in=games).exclude(pk__in=kept.values("game")))
        _vacate(child.seats.all())


def vacate_second_seats(keep: Child, duplicate: Child) -> None:
    """For a merge: one child must not hold two hands, or be dealt two in a rematch."""
    _vacate(duplicate.seats.filter(game__in=keep.seats.values("game")))


def _vacate(seats: QuerySet[Seat]) -> None:
    for game_id, number in list(seats.values_list("game", "number")):
        if table := load_table(game_id, lock=True):
            vacate(table, table.seats[number])


def _delete(games: QuerySet[Game]) -> None:
    activities = list(games.values_list("activity", flat=True))
    games.delete()
    Activity.objects.filter(pk__in=activities, attempts=None).delete()
