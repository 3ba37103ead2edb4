"""What each seat was last told, so that a resend whose reply was lost is told the same.

A receipt is a column of the seat's row, which a move loads and stores anyway.
"""

from uuid import UUID

import msgspec
from django.utils import translation

from games.models import Seat
from games.tables.kinds import Notice
from games.tables.table import Audience, Table, encode


class Receipt(msgspec.Struct, frozen=True):
    submission: UUID
    language: str
    notice: Notice | None


def receipt_for(table: Table, seats: Audience, submission: UUID) -> Receipt | None:
    for number in seats:
        if str(submission) in (stored := table.seats[number].receipt):
            return msgspec.json.decode(stored, type=Receipt)
    return None


def draft_receipt(seat: Seat, submission: UUID, notice: Notice | None = None) -> None:
    """It is stored with the seat's next update, and so costs no statement of its own."""
    seat.receipt = encode(Receipt(submission, translation.get_language(), notice))


def settle_receipt(seat: Seat, submission: UUID, notice: Notice | None) -> None:
    """Corrects the draft, if the reply turned out otherwise."""
    drafted = seat.receipt
    draft_receipt(seat, submission, notice)
    if seat.receipt != drafted:
        seat.save_changes()
