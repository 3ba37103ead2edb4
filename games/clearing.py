"""Deleting games that are old or nobody's any more, and taking erased people out of the rest."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.classroom.models import ClassSession
from games.models import Game, Move, Seat
from games.tables import supervising
from games.tables.table import load_table
from games.teaparty_table.models import CardAnswer
from lessons.models import Activity
from lessons.privacy import retention
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.database import writing


@writing()
def clear_guest_games() -> None:
    _delete(Game.objects.filter(expires_at__lt=timezone.now()))


def expire(cutoff: datetime) -> None:
    # Not `updated_at`, which moves when an erased child's seat is vacated.
    recent = Move.objects.filter(game=OuterRef("pk"), at__gte=cutoff)
    idle = Q(finished_at=None, activity__started_at__lt=cutoff) & ~Exists(recent)
    old = Game.objects.filter(Q(finished_at__lt=cutoff) | idle)
    while ids := list(old.values_list("pk", flat=True)[: retention.BATCH]):
        with writing():
            _delete(old.filter(pk__in=ids))
    with writing():
        CardAnswer.objects.filter(at__lt=cutoff).delete()
        ClassSession.objects.filter(opened_at__lt=cutoff).delete()


def forget_child(child: Child) -> None:
    # A child who left a game has no seat in it, but still has their answers.
    answers = (child.attempts.all(), child.card_answers.all())
    answered_in = {pk for rows in answers for pk in rows.values_list("activity", flat=True)}
    for rows in answers:
        rows.delete()
    _take_out(child.seats.all(), answered_in)


def forget_adult(adult: Adult) -> None:
    _take_out(adult.seats.all())


def vacate_second_seats(keep: Child, duplicate: Child) -> None:
    """For a merge: one child must not hold two hands, or be dealt two in a rematch."""
    _vacate(duplicate.seats.filter(game__in=keep.seats.values("game")))


def _take_out(seats: QuerySet[Seat], activity_ids: Iterable[int] = ()) -> None:
    """Other people's games stay whole, and a bot plays on in the seat."""
    theirs = Game.objects.filter(Q(pk__in=seats.values("game")) | Q(activity__in=activity_ids))
    others = Seat.objects.exclude(child=None, adult=None).exclude(pk__in=seats)
    deserted = theirs.exclude(Exists(others.filter(game=OuterRef("pk"))))
    _delete(deserted.filter(activity__attempts=None, activity__card_answers=None))
    # These tie the answers of children who left them to a class's session, and are their replays.
    kept = list(deserted.values_list("pk", flat=True))
    _vacate(seats)
    for game_id in kept:
        if table := load_table(game_id, lock=True):
            supervising.call_time(table, at_once=True)


def _vacate(seats: QuerySet[Seat]) -> None:
    for game_id, number in list(seats.values_list("game", "number")):
        if table := load_table(game_id, lock=True):
            supervising.vacate(table, table.seats[number])


def _delete(games: QuerySet[Game]) -> None:
    activities = Activity.objects.filter(pk__in=list(games.values_list("activity", flat=True)))
    games.delete()
    activities.filter(attempts=None, card_answers=None).delete()
    activities.update(replay_url="")
