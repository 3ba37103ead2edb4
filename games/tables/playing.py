"""What a person can do at a locked table."""

from dataclasses import dataclass
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _

from games.models import Move
from games.tables.advancing import make_move, save
from games.tables.kinds import Notice
from games.tables.table import Audience, Table
from lessons.models import Attempt

LONGEST_MOVE = 500


@dataclass(frozen=True)
class Submission:
    id: UUID
    version: int
    move: str


def submit_move(table: Table, seats: Audience, submission: Submission | None) -> Notice | None:
    """Makes the move, or changes nothing at the table and says why."""
    move = _read_move(table, submission.move) if submission else None
    if submission is None or move is None:
        return Notice(_("That did not come through. Please try again."))
    if _was_received(submission.id):
        return Notice(_("We already have that move. Here is the table now."))
    actor = table.actor
    if actor is None:
        return Notice(_("This game has finished."))
    if submission.version != table.game.version:
        return Notice(_("The game has moved on. Here is the table now."))
    if table.shown_seat(seats) != actor:
        return Notice(_("It is not your turn yet."))
    seat = table.seats[actor]
    table.kind.record(table, seat, move, submission.id)
    return make_move(table, seat, move, submission.id)


def lift_cover(table: Table, seats: Audience, version: int | None) -> None:
    """A late or doubled tap must not show the next player's hand, hence the version."""
    if table.actor in seats and version == table.game.version:
        table.game.uncovered_seat = table.actor
        save(table)


def _read_move(table: Table, text: str) -> object | None:
    if len(text) > LONGEST_MOVE:
        return None
    try:
        move: object = msgspec.json.decode(text, type=table.kind.move_type)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return move


def _was_received(submission: UUID) -> bool:
    return (
        Move.objects.filter(submission=submission).exists()
        or Attempt.objects.filter(submission=submission).exists()
    )
