"""Dealing a new game."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.models import Game, Move, Seat, Who
from games.tables.advancing import let_bots_play, save
from games.tables.kinds import AnyKind
from games.tables.table import Table, encode
from lessons.models import Activity
from sleepingqueens.accounts.models import Adult, Child
from sleepingqueens.database import writing

GUEST_GAMES_LAST = timedelta(days=1)


def child_seat(child: Child, device: str = "") -> Seat:
    return Seat(occupant=Who.CHILD, child=child, device=device)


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
) -> Table:
    """`seats` are unsaved, in playing order."""
    seed = secrets.randbits(63) if seed is None else seed
    for number, seat in enumerate(seats):
        seat.number = number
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
            expires_at=None if kept else timezone.now() + GUEST_GAMES_LAST,
        )
        for seat in seats:
            seat.game = game
        Seat.objects.bulk_create(seats)
        table = Table(game, list(seats), state)
        deal = Move(game=game, number=0, format_version=kind.format_version, events=encode(events))
        let_bots_play(table, [deal])
    return table


def rematch(table: Table) -> Game:
    """The next game for a locked, finished table. Everybody who asks gets the same one."""
    if table.game.rematch:
        return table.game.rematch
    seats = [
        Seat(
            occupant=old.occupant, child=old.child, adult=old.adult, bot=old.bot, device=old.device
        )
        for old in table.seats
    ]
    table.game.rematch = start_game(table.kind, table.rules, seats, previous=table.state).game
    save(table)
    return table.game.rematch
