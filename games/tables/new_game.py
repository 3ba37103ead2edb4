"""Dealing a new game."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.models import Game, Move, Seat, Who
from games.tables.kinds import AnyKind
from games.tables.table import Table, encode
from games.tables.turns import let_bots_play
from lessons.maths.levels import Plan
from lessons.models import Activity
from lessons.practice.beyond_plan import plan_reaching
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
    for seat in seats:
        if seat.stored_plan:
            seat.set_plan(plan_at(kind, rules, seat.child, seat.plan))
    # Bots and guests practise beside the first child, so their equations suit that child.
    shared_plan = next((seat.plan for seat in seats if seat.stored_plan), None)
    for number, seat in enumerate(seats):
        seat.number = number
        if not seat.stored_plan:
            seat.set_plan(kind.fit_plan(rules, shared_plan))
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


def plan_at(kind: AnyKind, rules: Any, child: Child | None, plan: Plan | None) -> Plan:
    """What a player with this plan, or with none, practises at a table with these rules."""
    if child and plan and not rules.own_operations:
        plan = plan_reaching(child, plan, rules.operations)
    return kind.fit_plan(rules, plan)
