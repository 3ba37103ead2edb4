"""Moving a locked table on: one move, then the bots' answers, then storing and telling."""

from collections.abc import Sequence
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Move, Seat, Who
from games.tables import streams
from games.tables.kinds import Notice
from games.tables.table import Table, encode
from lessons.models import Activity


def make_move(table: Table, seat: Seat, move: Any, submission: UUID) -> Notice | None:
    """A person's move. Says why if it was refused."""
    step = table.kind.apply(table.state, seat.number, move)
    if isinstance(step, Notice):
        return step
    own = _take_step(table, seat, move, step)
    own.made_by, own.submission = seat.occupant, submission
    let_bots_play(table, [own])
    return None


def let_bots_play(table: Table, unsaved: Sequence[Move] = ()) -> None:
    """Plays until a person must act, and saves. Bots stop when no person controls a seat."""
    moves = list(unsaved)
    somebody_plays = any(not seat.bot for seat in table.seats)
    while somebody_plays and (actor := table.actor) is not None and table.seats[actor].bot:
        chance = Random(f"{table.game.seed}:bot:{table.game.version}")
        move = table.kind.bot_move(table.state, table.seats[actor], chance)
        step = table.kind.apply(table.state, actor, move)
        if isinstance(step, Notice):
            raise RuntimeError(f"a bot's move was refused: {step.text}")
        moves.append(_take_step(table, table.seats[actor], move, step))
    Move.objects.bulk_create(moves)
    save(table)


def save(table: Table) -> None:
    """Stores the game, and shows it to its pages once that is committed."""
    game = table.game
    game.state = encode(table.state)
    game.revision += 1
    if game.uncovered_seat != table.actor:
        game.uncovered_seat = None
    if table.actor is None and not game.finished_at:
        game.finished_at = timezone.now()
        Activity.objects.filter(pk=game.activity_id).update(ended_at=game.finished_at)
    game.save()
    transaction.on_commit(lambda: streams.publish(table))


def _take_step(table: Table, seat: Seat, move: Any, step: tuple[Any, Sequence[Any]]) -> Move:
    table.state, events = step
    table.game.version += 1
    return Move(
        game=table.game,
        number=table.game.version,
        seat=seat.number,
        made_by=Who.BOT,
        format_version=table.kind.format_version,
        move=encode(move),
        events=encode(events),
    )
