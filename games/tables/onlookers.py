"""Who may look in on a table without a seat. They see no hand."""

from collections.abc import Callable
from uuid import UUID

from games.tables.table import Audience, Table
from sleepingqueens.accounts.visitor import Visitor

Permission = Callable[[Visitor, UUID], bool]
_permissions: list[Permission] = []


def register(permission: Permission) -> None:
    _permissions.append(permission)


def audience_at(table: Table | None, visitor: Visitor) -> Audience | None:
    """The visitor's seats; no seats for an onlooker; None for an outsider."""
    if table is None:
        return None
    seats = table.seats_of(visitor)
    if seats or any(permits(visitor, table.game.pk) for permits in _permissions):
        return seats
    return None
