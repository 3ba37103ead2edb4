"""Bringing a change of today's maths to the games that are being played."""

from collections.abc import Collection
from uuid import UUID

from games.classroom import deals
from games.classroom.members import members_of, plans_today
from games.classroom.models import ClassSession
from games.tables import host_controls


def renew_maths(session: ClassSession, child_ids: Collection[UUID] | None = None) -> None:
    """For these children, or else for all. The session must be locked."""
    games = deals.running_games(session) if session.asks_maths else []
    members = [m for m in members_of(session) if child_ids is None or m.child_id in child_ids]
    plans = plans_today(session, members) if games else {}
    for game in games:
        for seat in game.seats:
            if seat.child_id in plans:
                host_controls.change_plan(game, seat, plans[seat.child_id])
