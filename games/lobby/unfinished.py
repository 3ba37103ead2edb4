"""The games that a visitor can go back to."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Prefetch, Q
from django.utils import timezone

from games.models import Game, Seat, Who
from games.tables.kinds import KINDS, AnyKind
from games.tables.nameplates import Nameplate, nameplates
from games.tables.table import holds
from sleepingqueens.accounts.visitor import Visitor

MOST_LISTED = 4
# A game left this recently was interrupted, not given up.
FRESH_FOR = timedelta(hours=1)


@dataclass(frozen=True)
class Unfinished:
    url: str
    kind: AnyKind
    players: list[Nameplate]
    is_fresh: bool


def unfinished_games(visitor: Visitor) -> list[Unfinished]:
    mine = Q(child__in=visitor.playing_ids)
    if visitor.adult_id:
        mine |= Q(adult=visitor.adult_id)
    if visitor.device and not visitor.child_ids:
        mine |= Q(occupant=Who.GUEST, device=visitor.device)
    games = (
        Game.objects.filter(pk__in=Seat.objects.filter(mine).values("game"), finished_at=None)
        .only("kind", "updated_at")
        .prefetch_related(Prefetch("seats", Seat.objects.select_related("child", "adult")))
        .order_by("-updated_at")
    )
    listed = []
    for game in games[:MOST_LISTED]:
        seats = list(game.seats.all())
        own = [seat.number for seat in seats if holds(visitor, seat)]
        players, fresh = nameplates(seats, own), timezone.now() - game.updated_at < FRESH_FOR
        listed.append(Unfinished(game.get_absolute_url(), KINDS[game.kind], players, fresh))
    return listed
