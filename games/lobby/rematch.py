"""Play again: the same players, by the house rules of whoever asks first."""

from games.house_rules.new_games import rules_for
from games.lobby.party import Party
from games.models import Game, Seat, Who
from games.tables.host_controls import STAND_IN
from games.tables.new_game import (
    Hosting,
    adult_seat,
    bot_seat,
    child_seat,
    guest_seat,
    plan_at,
    start_game,
)
from games.tables.table import Table
from games.tables.turns import save
from lessons.maths.levels import Plan
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.models import Child, Classroom


def rematch(table: Table, party: Party) -> Game:
    """The next game for a locked, finished table. Everybody who asks gets the same one."""
    if table.game.rematch:
        return table.game.rematch
    began = table.game.activity.started_at
    rules = rules_for(party.house, table.kind, table.rules, wanted_at=began)
    seats = [_same_player(table, seat, party.classroom) for seat in table.seats]
    hosting = Hosting(thinking_seconds=table.game.thinking_seconds)
    again = start_game(table.kind, rules, seats, previous=table.state, hosting=hosting)
    table.game.rematch = again.game
    save(table)
    return again.game


def _same_player(table: Table, seat: Seat, door: Classroom | None) -> Seat:
    if seat.child:
        return child_seat(seat.child, seat.device, _next_plan(table, seat.child, seat.plan, door))
    if seat.adult:
        return adult_seat(seat.adult)
    return guest_seat(seat.device) if seat.occupant == Who.GUEST else bot_seat(seat.bot or STAND_IN)


def _next_plan(table: Table, child: Child, played: Plan, door: Classroom | None) -> Plan:
    """A child who played by a class's plan keeps to it, though they have another at home."""
    classes = list(child.classrooms.all())
    here = plan_for(child, door if door in classes else None)
    plans = [here, *(plan_for(child, classroom) for classroom in classes)]
    same = (plan for plan in plans if plan_at(table.kind, table.rules, child, plan) == played)
    return next(same, here)
