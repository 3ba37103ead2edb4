"""Tells assignments which games a child has finished, of whatever kind."""

from collections.abc import Collection, Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef

from games.models import Move, Seat, Who


def games_finished(child_ids: Collection[UUID], since: datetime) -> Iterable[tuple[UUID, datetime]]:
    """A game that a stand-in played from start to end is not the child's."""
    moved = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("number"), made_by=Who.CHILD)
    seats = Seat.objects.filter(Exists(moved), child__in=child_ids, game__finished_at__gte=since)
    return [(child, at) for child, at in seats.values_list("child", "game__finished_at") if at]
