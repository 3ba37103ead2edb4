"""Live updates of a waiting room. Everybody who may look is sent the same seats."""

from collections.abc import Hashable
from typing import Any
from uuid import UUID

from django.template.loader import render_to_string
from django.utils import timezone

from games.lobby.access import may_see, with_places
from games.lobby.models import OpenTable
from games.tables.nameplates import Nameplate, nameplates
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub

TOPIC = "waiting"


def authorise(visitor: Visitor, key: str) -> bool | None:
    try:
        table = _load(UUID(key))
    except ValueError:
        return None
    return True if table and may_see(visitor, table) else None


def current(key: str, audience: Hashable = None) -> str:
    table = _load(UUID(key))
    return render_to_string("games/lobby/room.html#seats", seats_context(table)) if table else ""


def publish(table: OpenTable) -> None:
    hub.publish(TOPIC, str(table.pk))


def seats_context(table: OpenTable) -> dict[str, Any]:
    return {"table": table, "chairs": chairs(table), "seconds_left": seconds_left(table)}


def seconds_left(table: OpenTable) -> int:
    return int((table.expires_at - timezone.now()).total_seconds()) + 1


def chairs(table: OpenTable) -> list[Nameplate | None]:
    """In playing order, with None for an open seat."""
    seats = [place.seat for place in table.places.all()]
    plates = dict(zip((seat.number for seat in seats), nameplates(seats), strict=True))
    return [plates.get(number) for number in range(table.size)]


def _load(table_id: UUID) -> OpenTable | None:
    return with_places(OpenTable.objects.filter(pk=table_id)).first()
