"""What games hold about a child, for the download of everything."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef

from games.classroom.models import Member, Participant
from games.lobby.models import OpenTable, Place
from games.models import Move, Seat, Who
from lessons.privacy import dossier
from sleepingqueens.accounts.models import Adult, Child

_SEAT = "game game__kind game__activity game__finished_at number stars won stored_plan"
_MEMBER = "session__classroom__name session__opened_at seen_at removed maths table__number"


def register() -> None:
    dossier.include(Seat, "games", *_SEAT.split())
    dossier.include_with(Move, "moves", _moves)
    dossier.include(Member, "class_sessions", *_MEMBER.split())
    dossier.include(Participant, "session_summaries", "session__opened_at", "name", "avatar")
    dossier.include(OpenTable, "tables_opened", "kind", "expires_at", child_field="host_child")
    dossier.include(Place, "tables_joined", "table__kind", "table__expires_at", "number")


def _moves(child: Child, viewer: Adult) -> Iterator[dict[str, Any]]:
    """The child's own choices. A move's events would show other players' cards."""
    theirs = Seat.objects.filter(child=child, game=OuterRef("game"), number=OuterRef("seat"))
    moves = Move.objects.filter(
        Exists(theirs), game__in=child.seats.values("game"), made_by=Who.CHILD
    )
    for move in moves.order_by("pk").values("game", "number", "at", "move").iterator():
        yield dict(move)
