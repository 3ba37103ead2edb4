"""Moving a locked table on: one move, then the bots' answers, then storing and telling."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from games.models import Move, Seat, Who
from games.tables import streams
from games.tables.checks import check_before
from games.tables.kinds import Notice
from games.tables.lantern import keep_questions_ready
from games.tables.signals import table_changed
from games.tables.table import Table, encode
from lessons.models import Activity

Step = tuple[Any, Sequence[Any]]


def make_move(table: Table, seat: Seat, move: Any, submission: UUID) -> Notice | None:
    """A person's move. The notice says why it was refused, or what there is to learn from it."""
    step = table.kind.apply(table.state, seat.number, move)
    if isinstance(step, Notice):
        tell_host(table)
        return step
    remark = table.kind.remark(table, seat, move, submission)
    if table.kind.needs_lantern(move):
        seat.sparks = 0
    else:
        seat.answered = 0 if table.kind.opens_turn(table.state, seat.number) else seat.answered
        seat.forget_turn()
    own = take_step(table, seat.number, move, step)
    own.made_by, own.submission = seat.occupant, submission
    seat.save_changes()
    let_bots_play(table, [own])
    return remark


def let_bots_play(table: Table, unsaved: Sequence[Move] = (), *, checked: Any = None) -> None:
    """Plays until a person must act, and saves. Bots stop for a pause or an empty table.

    `checked` is the next bot's move, which a player has just been shown.
    """
    moves = list(unsaved)
    somebody_plays = not table.game.paused and any(not seat.bot for seat in table.seats)
    while somebody_plays and (actor := table.actor) is not None and table.seats[actor].bot:
        seat = table.seats[actor]
        chance = Random(f"{table.game.seed}:bot:{table.game.version}")
        move = table.kind.bot_move(table.state, seat, chance) if checked is None else checked
        if checked is None and (check := check_before(table, seat, move, chance)):
            table.game.check_asked = encode(check)
            break
        step = table.kind.apply(table.state, actor, move)
        if isinstance(step, Notice):
            raise RuntimeError(f"a bot's move was refused: {step.text}")
        moves.append(take_step(table, actor, move, step))
        checked = None
        if seat.occupant != Who.BOT:
            seat.forget_turn()
            seat.save_changes()
    for row in moves:
        row.save_changes()
    _ask_what_is_due(table)
    keep_questions_ready(table)
    restart_clock(table)
    save(table)


def take_step(table: Table, seat: int | None, move: Any, step: Step) -> Move:
    """Returns the move's unsaved row. Without a seat, it was the table's host who acted."""
    table.state, events = step
    table.game.version += 1
    return Move(
        game=table.game,
        number=table.game.version,
        seat=seat,
        made_by="" if seat is None else Who.BOT,
        format_version=table.kind.format_version,
        move=encode(move),
        events=encode(events),
    )


def restart_clock(table: Table) -> None:
    """Gives whoever must act their whole thinking time again."""
    game, actor = table.game, table.actor
    runs = game.thinking_seconds and not game.paused and actor is not None
    runs = runs and actor is not None and not table.seats[actor].bot
    game.deadline = timezone.now() + timedelta(seconds=game.thinking_seconds) if runs else None
    game.nudged = False


def save(table: Table, *, seen_only_by: Seat | None = None) -> None:
    """Stores the game, and shows it to its pages once that is committed."""
    game = table.game
    game.state = encode(table.state)
    game.revision += 1
    if game.uncovered_seat != table.actor:
        game.uncovered_seat = None
    if table.actor is None and not game.finished_at:
        game.finished_at = timezone.now()
        Activity.objects.filter(pk=game.activity_id).update(
            ended_at=game.finished_at, replay_url=reverse("replay", args=[game.pk])
        )
        for number in table.kind.winners(table.state):
            table.seats[number].won = True
            table.seats[number].save_changes()
    game.save_changes()
    transaction.on_commit(lambda: streams.publish(table, seen_only_by))
    if seen_only_by is None:
        tell_host(table)


def tell_host(table: Table, *, only: Seat | None = None) -> None:
    """A teacher sees more than the other players do: attempts that moved nothing, too."""
    transaction.on_commit(lambda: table_changed.send_robust(Table, table=table, only=only))


def _ask_what_is_due(table: Table) -> None:
    if table.actor is None or table.check:
        return
    seat = table.seats[table.actor]
    if not seat.bot and not seat.question_id and (question := table.kind.question_due(table, seat)):
        seat.question = question
        seat.save_changes()
