"""Tells assignments which games there are, and which of them a child has finished."""

from collections.abc import Collection, Iterable
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db.models import Exists, Func, OuterRef, QuerySet, Subquery

from games.models import Move, Seat, Who
from games.tables.host_controls import CallTime
from games.tables.kinds import KINDS
from lessons.assignments.games import AssignableGame

# For a game that was stopped before anybody had won.
FEWEST_MOVES = 5


def assignable() -> list[AssignableGame]:
    return [
        AssignableGame(name, kind.title, kind.picture, partial(_finished, name))
        for name, kind in KINDS.items()
    ]


def _finished(
    kind: str, child_ids: Collection[UUID], since: datetime
) -> Iterable[tuple[UUID, datetime]]:
    """Those that the child played, and neither left to a stand-in nor walked out of."""
    moves = Move.objects.filter(game=OuterRef("game"))
    at_seat = moves.filter(seat=OuterRef("number")).order_by()
    own = at_seat.filter(made_by=Who.CHILD)
    seats = Seat.objects.filter(child__in=child_ids, game__kind=kind, game__finished_at__gte=since)
    # A latecomer's seat was a bot's until their first move.
    rows = seats.annotate(first=_over(own, "MIN")).values_list(
        "child",
        "game__finished_at",
        _over(own, "COUNT"),
        _over(at_seat.filter(number__gte=OuterRef("first")), "COUNT"),
        Exists(moves.filter(seat=None, move__contains=f'"{CallTime.__struct_config__.tag}"')),
    )
    return [
        (child, at)
        for child, at, made, all_made, cut_short in rows
        if 2 * made >= all_made and made >= (FEWEST_MOVES if cut_short else 1)
    ]


def _over(moves: QuerySet[Move], function: str) -> Subquery:
    return Subquery(moves.values(figure=Func("number", function=function)))
