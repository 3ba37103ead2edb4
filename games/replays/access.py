"""Who may watch a finished game again, and whose names and hands they get."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext

from games.models import Game, Seat
from games.tables.nameplates import Nameplate, nameplates
from games.tables.table import Audience, holds
from lessons.models import Attempt
from sleepingqueens.accounts.access import children_of
from sleepingqueens.accounts.former_pupils import records_end
from sleepingqueens.accounts.models import Adult
from sleepingqueens.accounts.visitor import Visitor


@dataclass(frozen=True)
class Watcher:
    # The seats they played themselves.
    played: Audience
    # The seats whose hands they may look at: their own, then their children's.
    hands: Audience
    names: list[Nameplate]


def watcher_of(
    seats: list[Seat], game: Game, visitor: Visitor, adult: Adult | None
) -> Watcher | None:
    """None for an outsider."""
    played = tuple(seat.number for seat in seats if holds(visitor, seat))
    seated = {seat.child_id for seat in seats if seat.child_id}
    answered = Attempt.objects.filter(activity=game.activity_id).values("child")
    wards = _wards(adult, Q(pk__in=seated) | Q(pk__in=answered), game) if adult else set()
    hands = played + tuple(
        seat.number for seat in seats if seat.child_id in wards and seat.number not in played
    )
    # A child who left the game has no seat, but their history leads here.
    if not hands and not wards:
        return None
    # Children know whom they played with. Nobody else learns it here.
    known = seated if any(seats[n].child_id for n in played) else wards | set(visitor.child_ids)
    named = [
        seat
        for seat in seats
        if (seat.child_id in known if seat.child_id else played or not seat.adult_id)
    ]
    # Strangers are left out of the numbering, or "Ada 2" would tell of another Ada.
    plates = {
        seat.number: plate._replace(is_away=False)
        for seat, plate in zip(named, nameplates(named, played), strict=True)
    }
    return Watcher(played, hands, [plates.get(seat.number) or _stranger(seat) for seat in seats])


def _wards(adult: Adult, players: Q, game: Game) -> set[UUID]:
    """Not those whose class with this adult was archived before the game."""
    ends = {child.pk: records_end(adult, child) for child in children_of(adult).filter(players)}
    return {pk for pk, end in ends.items() if end is None or game.activity.started_at <= end}


def _stranger(seat: Seat) -> Nameplate:
    name = gettext("Player %(number)d") % {"number": seat.number + 1}
    return Nameplate(name, "grown-up" if seat.adult_id else "guest", is_bot=False, is_away=False)
