"""What games hold about a child, for the download of everything."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef, Q

from games.classroom.models import Member, Participant
from games.lobby.models import OpenTable, Place
from games.models import Move, Seat, Who
from games.teaparty_table.models import CardAnswer, YoungerRules
from lessons.privacy import dossier
from sleepingqueens.accounts import former_pupils
from sleepingqueens.accounts.models import Adult, Child

_SEAT = "game game__kind game__activity game__finished_at number stars won stored_plan"
_CARD_ANSWER = "at activity topic deck_title question chosen answer right"
_MEMBER = "session__classroom__name session__opened_at seen_at removed maths table__number"


def register() -> None:
    dossier.include(Seat, "games", *_SEAT.split())
    dossier.include_with(Move, "moves", _moves)
    dossier.include(Member, "class_sessions", *_MEMBER.split())
    dossier.include(Participant, "session_summaries", "session__opened_at", "name", "avatar")
    dossier.include(OpenTable, "tables_opened", "kind", "expires_at", child_field="host_child")
    dossier.include(Place, "tables_joined", "table__kind", "table__expires_at", "number")
    dossier.include(YoungerRules, "tea_party_rules", "free_teacups", "gems")
    dossier.include_with(CardAnswer, "tea_party_answers", _card_answers)
    former_pupils.register(lambda child, end: child.card_answers.filter(at__gt=end).exists())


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
