"""Live updates of a table. A stream's audience is the seats that its browser plays."""

from collections.abc import Hashable
from typing import cast
from uuid import UUID

from games.tables.frames import render_frame
from games.tables.table import Audience, Table, load_table
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub

TOPIC = "table"


def authorise(visitor: Visitor, key: str) -> Audience | None:
    try:
        table = load_table(UUID(key))
    except ValueError:
        return None
    return table.seats_of(visitor) or None if table else None


def current(key: str, audience: Hashable) -> str:
    table = load_table(key)
    return render_frame(table, cast(Audience, audience)) if table else ""


def publish(table: Table) -> None:
    hub.publish(TOPIC, str(table.game.pk), lambda seats: render_frame(table, cast(Audience, seats)))
