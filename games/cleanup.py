"""Deleting games that are old or nobody's any more, and taking erased people out of the rest."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.classroom.models import ClassSession
from games.models import Game, Move, Seat, Who
from games.tables import host_controls
from games.tables.kinds import KINDS
from games.tables.table import load_table
from lessons.models import Activity, Attempt
from sleepingqueens.accounts import errands
from sleepingqueens.accounts.models import Adult, Child, Errand
from sleepingqueens.db import batches

# Somebody may be looking at a game that moved this lately.
ON_SCREEN_FOR = timedelta(minutes=30)
MOST_ON_SCREEN = 5
_EMPTIED = (
    "child adult device stars practising waiting_question receipt sparks answered "
    "misses hints questions_left held_move tried question"
)

# A game's id, and the numbers of the seats that somebody has left in it.
Left = tuple[str, list[int]]


def clear_guest_games() -> None:
    batches.in_batches(Game.objects.filter(expires_at__lt=timezone.now()), _delete, fewest=1)


def expire(cutoff: datetime) -> None:
    # Not `updated_at`, which moves when an erased child's seat is vacated.
    recent = Move.objects.filter(game=OuterRef("pk"), at__gte=cutoff)
    idle = Q(finished_at=None, activity__started_at__lt=cutoff) & ~Exists(recent)
    batches.in_batches(Game.objects.filter(Q(finished_at__lt=cutoff) | idle), _delete, fewest=1)
    for answers in _card_answers():
        batches.delete(answers.filter(at__lt=cutoff))
    batches.delete(ClassSession.objects.filter(opened_at__lt=cutoff), fewest=1)


def forget_child(child: Child) -> None:
    # A child who left a game has no seat in it, but still has their answers.
    theirs = Q()
    for answers in _every_answer():
        theirs |= Q(activity__in=answers.filter(child=child).values("activity"))
    answered_in = Game.objects.filter(theirs)
    _take_out(child.seats.all(), child.pk, answered_in.values_list("pk", flat=True))


def forget_adult(adult: Adult) -> None:
    _take_out(adult.seats.all())


def vacate_second_seats(keep: Child, duplicate: Child) -> None:
    """For a merge: one child must not hold two hands, or be dealt two in a rematch."""
    _take_out(duplicate.seats.filter(game__in=keep.seats.values("game")), keep.pk)


def _take_out(
    seats: QuerySet[Seat], child_id: UUID | None = None, other_games: Iterable[UUID] = ()
) -> None:
    """Every seat is a bot's at once. Only the games on screen are played on before the errand."""
    left: dict[str, list[int]] = {str(game_id): [] for game_id in other_games}
    for game_id, number in seats.values_list("game", "number"):
        left.setdefault(str(game_id), []).append(number)
    if not left:
        return
    latest = Move.objects.filter(game=OuterRef("game"), number=OuterRef("game__version"))
    on_screen = seats.filter(Exists(latest.filter(at__gte=timezone.now() - ON_SCREEN_FOR)))
    newest = on_screen.order_by("-game__updated_at").values_list("game", flat=True)
    for game_id in list(newest[:MOST_ON_SCREEN]):
        _play_on(game_id, left[str(game_id)])
        left[str(game_id)] = []
    blank = Seat()
    emptied = {name: getattr(blank, name) for name in _EMPTIED.split()}
    seats.update(occupant=Who.BOT, bot=host_controls.STAND_IN, **emptied)
    errands.add("leave games", child_id, games=list(left.items()))


@errands.handler("leave games")
def _leave_games(errand: Errand) -> None:
    batches.each_batch(errand.details["games"], _leave, fewest=1)


def _leave(games: Sequence[Left]) -> None:
    """Other people's games stay whole. So do those that hold the answers of a child who left."""
    left = {UUID(game_id): numbers for game_id, numbers in games}
    theirs = Game.objects.filter(pk__in=left)
    _delete(
        theirs.filter(
            ~Exists(Seat.objects.exclude(child=None, adult=None).filter(game=OuterRef("pk"))),
            *_unanswered(OuterRef("activity")),
        )
    )
    unfinished = set(theirs.filter(finished_at=None).values_list("pk", flat=True))
    for game_id, numbers in left.items():
        if game_id in unfinished:
            # A latecomer may have taken the seat since.
            free = Seat.objects.filter(game=game_id, number__in=numbers, occupant=Who.BOT)
            _play_on(game_id, list(free.values_list("number", flat=True)))
        elif numbers:
            moves = Move.objects.filter(game=game_id, seat__in=numbers, made_by=Who.CHILD)
            moves.update(made_by=Who.GUEST)


def _play_on(game_id: UUID, numbers: list[int]) -> None:
    if table := load_table(game_id, lock=True):
        for number in numbers:
            host_controls.vacate(table, table.seats[number])
        if not any(seat.child_id or seat.adult_id for seat in table.seats):
            host_controls.call_time(table, at_once=True)


def _delete(games: QuerySet[Game]) -> None:
    if ids := list(games.values_list("activity", flat=True)):
        activities = Activity.objects.filter(pk__in=ids)
        Game.objects.filter(activity__in=ids).delete()
        activities.filter(*_unanswered(OuterRef("pk"))).delete()
        activities.update(replay_url="")


def _card_answers() -> list[QuerySet[Any]]:
    return [kind.cards.model.objects.all() for kind in KINDS.values() if kind.cards]


def _every_answer() -> list[QuerySet[Any]]:
    return [Attempt.objects.all(), *_card_answers()]


def _unanswered(activity: OuterRef) -> list[Any]:
    return [~Exists(answers.filter(activity=activity)) for answers in _every_answer()]
