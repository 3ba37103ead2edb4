"""Tells assignments which games there are, and which of them a child has finished."""

from collections.abc import Collection, Iterable
from datetime import datetime
from functools import partial
from uuid import UUID

from django.db.models import Exists, OuterRef

from games.models import Move, Seat, Who
from games.queens_table.kind import QUEENS
from games.teaparty_table.kind import TEA_PARTY
from lessons.assignments import games


def register() -> None:
    for kind, picture in ((QUEENS, ("queens", "moon")), (TEA_PARTY, ("teaparty", "teapot"))):
        finished = partial(_finished, kind.name)
        games.register(games.AssignableGame(kind.name, kind.title, picture, finished))


def _finished(
    kind: str, child_ids: Collection[UUID], since: datetime
) -> Iterable[tuple[UUID, datetime]]:
    """A game that a stand-in played from start to end is not the child's."""
    moved = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"), made_by=Who.CHILD)
    seats = Seat.objects.filter(
        Exists(moved), child__in=child_ids, game__kind=kind, game__finished_at__gte=since
    )
    return [(child, at) for child, at in seats.values_list("child", "game__finished_at") if at]
