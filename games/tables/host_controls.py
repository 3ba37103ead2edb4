"""Keeping a locked table going when people come, go and dawdle, and what its host may do."""

from datetime import timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from games.models import Seat, Who
from games.tables import streams
from games.tables.lantern import ask_next
from games.tables.table import Audience, Table
from games.tables.turns import let_bots_play, restart_clock, save, take_step
from lessons.maths.levels import Plan
from lessons.maths.support import MORE_TIME_FACTOR, Support
from lessons.models import Source
from lessons.practice.plans import preferences_of
from lessons.questions.asking import ask
from sleepingqueens.accounts.models import Child

STAND_IN = "sleepy"
# How long a nudged player has to tap before a bot stands in.
GRACE = timedelta(seconds=15)
FRESH_SHARE = 0.95


class CallTime(msgspec.Struct, tag="call_time"):
    at_once: bool


class Reseat(msgspec.Struct, tag="reseat"):
    """Holds the whole state, because the newcomer's needs are nowhere else in the game's record."""

    state: Any


# What is stored for a move that no seat made.
HostMove = CallTime | Reseat


def pause(table: Table) -> None:
    _set_paused(table, True)


def resume(table: Table) -> None:
    _set_paused(table, False)


def call_time(table: Table, at_once: bool = False) -> None:
    """The round is finished, or with `at_once` cut short, and points decide."""
    if table.actor is None:
        return
    # With only bots left, nobody would finish the round.
    at_once = at_once or all(seat.bot for seat in table.seats)
    step = table.kind.call_time(table.state, at_once)
    if not step[1]:
        return
    row = take_step(table, None, CallTime(at_once), step)
    if table.kind.actor(table.state) is None:
        table.game.check_asked = ""
    let_bots_play(table, [row])


def stand_in(table: Table, seat: Seat) -> None:
    """A bot plays the seat until its occupant is back. Its moves are never recorded as theirs.

    Until it has moved, the turn keeps its misses, hints and question.
    """
    seat.bot = seat.bot or STAND_IN
    _hand_over(table, seat)


def take_seat(table: Table, seat: Seat, child: Child, plan: Plan | None = None) -> None:
    """A latecomer takes over a bot's cards and queens, unless the game has ended meanwhile."""
    if table.actor is None:
        return
    seat.occupant, seat.child, seat.bot, seat.device = Who.CHILD, child, "", ""
    _give_plan(table, seat, plan or seat.plan)
    _change_occupant(table, seat)


def change_plan(table: Table, seat: Seat, plan: Plan) -> None:
    """From the seat's next question and card. A turn's question that is being answered stays."""
    if table.actor is None or table.kind.fit_plan(table.rules, plan) == seat.plan:
        return
    _give_plan(table, seat, plan)
    # A waiting question is asked ahead, and may not be shown until much later.
    seat.waiting_question = None
    if table.lantern:
        ask_next(table, seat)
    elif seat.practising:
        activity = table.game.activity_id
        seat.waiting_question = ask(seat.child, seat.plan, activity, Source.WAITING_QUESTION)
    seat.save()
    save(table)


def vacate(table: Table, seat: Seat) -> None:
    """The seat becomes a bot's, and its occupant can no longer see it."""
    seat.occupant, seat.child, seat.adult, seat.device = Who.BOT, None, None, ""
    seat.bot = STAND_IN
    # A child's moves are found by seat, and must not pass to whoever sits here next.
    table.game.moves.filter(seat=seat.number, made_by=Who.CHILD).update(made_by=Who.GUEST)
    _change_occupant(table, seat)


def enforce_deadline(table: Table) -> None:
    """Anybody may ask. The first time that thinking time runs out brings only a nudge."""
    game, actor = table.game, table.actor
    if actor is None or game.deadline is None or game.deadline > timezone.now():
        return
    if game.nudged:
        stand_in(table, table.seats[actor])
    else:
        child, grace = table.seats[actor].child, GRACE
        if child and Support.MORE_TIME in preferences_of(child).support:
            grace += timedelta(seconds=game.thinking_seconds) * (MORE_TIME_FACTOR - 1)
        game.nudged, game.deadline = True, timezone.now() + grace
        save(table)


def clock_is_fresh(table: Table) -> bool:
    """A tap now would win back so little thinking time that it is not worth storing."""
    game = table.game
    if game.deadline is None or game.nudged:
        return False
    return game.deadline - timezone.now() > timedelta(seconds=game.thinking_seconds) * FRESH_SHARE


def note_tap(table: Table, seats: Audience) -> None:
    """A child who is counting on their fingers is not idle: any tap restarts the clock."""
    if table.actor not in seats:
        return
    was_nudged = table.game.nudged
    restart_clock(table)
    if was_nudged:
        save(table)
    else:
        table.game.save_changes()


def come_back(table: Table, seats: Audience) -> None:
    away = [table.seats[number] for number in seats if table.seats[number].bot]
    for seat in away:
        seat.bot = ""
        seat.save()
    if away:
        let_bots_play(table)


def _set_paused(table: Table, paused: bool) -> None:
    if table.actor is not None and table.game.paused != paused:
        table.game.paused = paused
        let_bots_play(table)


def _give_plan(table: Table, seat: Seat, plan: Plan) -> None:
    seat.set_plan(table.kind.fit_plan(table.rules, plan))
    state = table.kind.reseat(table.state, seat)
    if state != table.state:
        take_step(table, None, Reseat(state), (state, ())).save()


def _change_occupant(table: Table, seat: Seat) -> None:
    seat.stars, seat.practising, seat.waiting_question, seat.receipt = 0, False, None, ""
    seat.sparks = seat.answered = 0
    seat.forget_turn()
    # Open streams were authorised for the old seating, so they close before anything is sent.
    transaction.on_commit(lambda: streams.close(table))
    _hand_over(table, seat)


def _hand_over(table: Table, seat: Seat) -> None:
    seat.save()
    if table.check and seat.number in (table.check.seat, table.check.bot):
        table.game.check_asked = ""
    let_bots_play(table)
