"""Bringing a change of today's maths to the games and flights that are being played."""

from collections.abc import Collection
from uuid import UUID

from games.classroom import deals, flights
from games.classroom.members import members_of, plans_today
from games.classroom.models import ClassSession
from games.tables import host_controls
from lessons.flights import departures


def renew_maths(session: ClassSession, child_ids: Collection[UUID] | None = None) -> None:
    """For these children, or else for all. The session must be locked."""
    games = deals.running_games(session) if session.asks_maths else []
    members = [m for m in members_of(session) if child_ids is None or m.child_id in child_ids]
    plans = plans_today(session, members) if games or session.is_flying else {}
    for flight in flights.aloft_in(session) if session.is_flying else ():
        if flight.child_id in plans:
            departures.change_plan(flight.pk, plans[flight.child_id])
    for game in games:
        for seat in game.seats:
            if seat.child_id in plans:
                host_controls.change_plan(game, seat, plans[seat.child_id])
