"""Live updates of a table. A stream's audience is the seats that its browser plays."""

from collections.abc import Hashable
from typing import cast
from uuid import UUID

from games.models import Seat
from games.tables.frames import final_frame, render_frame
from games.tables.onlookers import audience_at
from games.tables.table import Audience, Table, load_table
from sleepingqueens.accounts.visitor import Visitor
from sleepingqueens.live import hub

TOPIC = "table"


def authorise(visitor: Visitor, key: str) -> Audience | None:
    try:
        game_id = UUID(key)
    except ValueError:
        return None
    return audience_at(load_table(game_id), visitor)


def current(key: str, audience: Hashable) -> str:
    table = load_table(key)
    return render_frame(table, cast(Audience, audience)) if table else ""


def publish(table: Table, seen_only_by: Seat | None = None) -> None:
    def render(seats: Audience) -> str | None:
        concerned = seen_only_by is None or seen_only_by.number in seats
        return final_frame(table, seats) if concerned else None

    hub.publish(TOPIC, str(table.game.pk), render)


def close(table: Table) -> None:
    hub.close_channel(TOPIC, str(table.game.pk))
