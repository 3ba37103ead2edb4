"""What games hold about people: their part in downloads, expiry and deleting an account."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.classroom.models import ClassSession, Member
from games.lobby.models import OpenTable, Place
from games.models import Game, Move, Seat, Who
from games.tables.supervising import vacate
from games.tables.table import load_table
from games.teaparty_table.models import CardAnswer, YoungerRules
from lessons.models import Activity
from lessons.privacy import dossier, leaving, retention
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.database import writing

_SEAT = "game game__kind game__activity game__finished_at number stars won stored_plan"
_CARD_ANSWER = "at activity topic deck_title question chosen answer right"
_MEMBER = "session__classroom__name session__opened_at seen_at removed maths table__number"


def register() -> None:
    dossier.include(Seat, "games", *_SEAT.split())
    dossier.include_with(Move, "moves", _moves)
    dossier.include(Member, "class_sessions", *_MEMBER.split())
    dossier.include(OpenTable, "tables_opened", "kind", "expires_at", child_field="host_child")
    dossier.include(Place, "tables_joined", "table__kind", "table__expires_at", "number")
    dossier.include(YoungerRules, "tea_party_rules", "free_teacups", "gems")
    dossier.include_with(CardAnswer, "tea_party_answers", _card_answers)
    retention.register(expire)
    leaving.register(vacate_seats)


def _moves(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    """The child's own choices. A move's events would show other players' cards."""
    theirs = Seat.objects.filter(child=child, game=OuterRef("game"), number=OuterRef("seat"))
    moves = Move.objects.filter(
        Exists(theirs), game__in=child.seats.values("game"), made_by=Who.CHILD
    )
    for move in moves.order_by("pk").values("game", "number", "at", "move").iterator():
        yield dict(move)


def _card_answers(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    """A family sees them all. A teacher does not see the decks that a family wrote."""
    answers = child.card_answers.order_by("pk")
    if not child.families.filter(adults=viewer).exists():
        classes = child.classrooms.filter(teachers=viewer).values("pk")
        colleagues = Adult.objects.filter(classrooms__in=classes).values("pk")
        answers = answers.filter(Q(deck_author=None) | Q(deck_author__in=colleagues))
    for answer in answers.values(*_CARD_ANSWER.split()).iterator():
        yield dict(answer)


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


def vacate_seats(adult: Adult) -> None:
    """Other people's games stay whole, and a bot plays on in the seat."""
    others = Seat.objects.filter(Q(child__isnull=False) | Q(adult__isnull=False) & ~Q(adult=adult))
    theirs = Game.objects.filter(pk__in=adult.seats.values("game"))
    _delete(theirs.exclude(Exists(others.filter(game=OuterRef("pk")))))
    for game_id, number in list(adult.seats.values_list("game", "number")):
        if table := load_table(game_id, lock=True):
            vacate(table, table.seats[number])


def _delete(games: QuerySet[Game]) -> None:
    activities = Activity.objects.filter(pk__in=list(games.values_list("activity", flat=True)))
    games.delete()
    activities.filter(attempts=None).delete()
    activities.update(replay_url="")
