"""A person's moves at a locked table."""

from dataclasses import dataclass
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games.models import Move, Seat
from games.tables.kinds import Notice
from games.tables.lantern import why_not_yet
from games.tables.table import Audience, Table, encode
from games.tables.turns import make_move, restart_clock, save
from lessons.models import Attempt, Source
from lessons.questions.asking import ask

LONGEST_MOVE = 500


@dataclass(frozen=True)
class Submission:
    id: UUID
    version: int
    milliseconds: int | None = None


def submit_move(table: Table, seats: Audience, submission: Submission, text: str) -> Notice | None:
    """Makes the move, holds it behind its questions, or changes nothing and says why."""
    move = _read_move(table, text)
    if move is None:
        return not_understood()
    seat = acting_seat(table, seats, submission)
    if isinstance(seat, Notice):
        return seat
    if seat.question_id or table.check:
        return Notice(_("Answer the question first."))
    if notice := why_not_yet(table, seat, move):
        return notice
    table.kind.record(table, seat, move, submission.id, submission.milliseconds)
    questions = table.kind.questions_before(table, seat, move)
    if not questions:
        return make_move(table, seat, move, submission.id)
    step = table.kind.apply(table.state, seat.number, move)
    if isinstance(step, Notice):
        return step
    seat.held_move, seat.questions_left = encode(move), questions
    ask_turn_question(table, seat)
    return None


def acting_seat(table: Table, seats: Audience, submission: Submission) -> Seat | Notice:
    """The seat that this browser may act for now, or why there is none."""
    if was_received(submission.id):
        return already_received()
    actor = table.actor
    if actor is None:
        return Notice(_("This game has finished."))
    if table.game.paused:
        return Notice(_("The game is paused."))
    if submission.version != table.game.version:
        return Notice(_("The game has moved on. Here is the table now."))
    if table.shown_seat(seats) != actor or table.seats[actor].bot:
        return Notice(_("It is not your turn yet."))
    return table.seats[actor]


def ask_turn_question(table: Table, seat: Seat) -> None:
    seat.question = ask(seat.child, seat.plan, table.game.activity_id, Source.TURN_QUESTION)
    seat.save_changes()
    save_progress(table, seat)


def save_progress(table: Table, seat: Seat) -> None:
    """After a step that the others must not see: to them, this player is still thinking."""
    if seat.number == table.actor:
        restart_clock(table)
    save(table, seen_only_by=seat)


def lift_cover(table: Table, seats: Audience, version: int) -> None:
    """A late or doubled tap must not show the next player's hand, hence the version."""
    if table.actor in seats and version == table.game.version:
        table.game.uncovered_seat = table.actor
        save_progress(table, table.seats[table.actor])


def not_understood() -> Notice:
    return Notice(_("That did not come through. Please try again."))


def already_received() -> Notice:
    return Notice(_("We already have that move. Here is the table now."))


def was_received(submission: UUID) -> bool:
    return bool(Move.objects.sent_as(submission) or Attempt.objects.sent_as(submission))


def _read_move(table: Table, text: str) -> object | None:
    if len(text) > LONGEST_MOVE:
        return None
    try:
        move: object = msgspec.json.decode(text, type=table.kind.sent_move_type)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return move
