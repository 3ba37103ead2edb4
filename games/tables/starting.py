"""Dealing a new game."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.models import Game, Move, Seat, Who
from games.tables.advancing import let_bots_play, save
from games.tables.kinds import AnyKind
from games.tables.supervising import STAND_IN
from games.tables.table import Table, encode
from lessons.maths.levels import Plan
from lessons.models import Activity
from lessons.practice.plans import plan_for
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.database import writing

GUEST_GAMES_LAST = timedelta(days=1)


@dataclass(frozen=True)
class Hosting:
    """`url` is where players go after the game. Without one they may play again."""

    url: str = ""
    thinking_seconds: int = 0
    signs: str = ""


def child_seat(child: Child, device: str = "", plan: Plan | None = None) -> Seat:
    seat = Seat(occupant=Who.CHILD, child=child, device=device)
    seat.set_plan(plan or plan_for(child))
    return seat


def adult_seat(adult: Adult) -> Seat:
    return Seat(occupant=Who.ADULT, adult=adult)


def guest_seat(device: str) -> Seat:
    return Seat(occupant=Who.GUEST, device=device)


def bot_seat(bot: str) -> Seat:
    return Seat(occupant=Who.BOT, bot=bot)


def start_game(
    kind: AnyKind,
    rules: Any,
    seats: Sequence[Seat],
    *,
    previous: Any = None,
    seed: int | None = None,
    hosting: Hosting | None = None,
) -> Table:
    """`seats` are unsaved, in playing order."""
    seed = secrets.randbits(63) if seed is None else seed
    hosting = hosting or Hosting()
    # Bots and guests practise beside the first child, so their equations suit that child.
    shared_plan = next((seat.plan for seat in seats if seat.stored_plan), None)
    for number, seat in enumerate(seats):
        seat.number = number
        seat.set_plan(kind.fit_plan(rules, seat.plan if seat.stored_plan else shared_plan))
    state, events = kind.start(rules, seats, seed, previous)
    kept = any(seat.child or seat.adult for seat in seats)
    with writing():
        game = Game.objects.create(
            kind=kind.name,
            activity=Activity.objects.create(kind=kind.name),
            format_version=kind.format_version,
            engine_version=kind.engine_version,
            seed=seed,
            rules=encode(rules),
            host_url=hosting.url,
            signs=hosting.signs,
            thinking_seconds=hosting.thinking_seconds,
            expires_at=None if kept else timezone.now() + GUEST_GAMES_LAST,
        )
        for seat in seats:
            seat.game = game
        Seat.objects.bulk_create(seats)
        table = Table(game, list(seats))
        table.state = state
        deal = Move(game=game, number=0, format_version=kind.format_version)
        deal.move, deal.events = encode(state), encode(events)
        let_bots_play(table, [deal])
    return table


def rematch(table: Table) -> Game:
    """The next game for a locked, finished table. Everybody who asks gets the same one."""
    if table.game.rematch:
        return table.game.rematch
    seats = [_same_player(table, seat) for seat in table.seats]
    hosting = Hosting(thinking_seconds=table.game.thinking_seconds)
    again = start_game(table.kind, table.rules, seats, previous=table.state, hosting=hosting)
    table.game.rematch = again.game
    save(table)
    return again.game


def _same_player(table: Table, seat: Seat) -> Seat:
    if seat.child:
        return child_seat(seat.child, seat.device, _next_plan(table, seat.child, seat.plan))
    if seat.adult:
        return adult_seat(seat.adult)
    return guest_seat(seat.device) if seat.occupant == Who.GUEST else bot_seat(seat.bot or STAND_IN)


def _next_plan(table: Table, child: Child, played: Plan) -> Plan:
    """A child who played by a class's plan keeps to it, though they have another at home."""
    in_classes = (plan_for(child, classroom) for classroom in child.classrooms.all())
    same = (plan for plan in in_classes if table.kind.fit_plan(table.rules, plan) == played)
    return next(same, None) or plan_for(child)
