"""The games that a visitor can go back to."""

from dataclasses import dataclass

from django.db.models import Prefetch, Q

from games.models import Game, Seat, Who
from games.tables.kinds import KINDS, AnyKind
from games.tables.nameplates import Nameplate, nameplates
from games.tables.table import holds
from sleepingqueens.accounts.visitor import Visitor

MOST_LISTED = 4


@dataclass(frozen=True)
class Unfinished:
    url: str
    kind: AnyKind
    players: list[Nameplate]


def unfinished_games(visitor: Visitor) -> list[Unfinished]:
    mine = Q(child__in=visitor.playing_ids)
    if visitor.adult_id:
        mine |= Q(adult=visitor.adult_id)
    if visitor.device and not visitor.child_ids:
        mine |= Q(occupant=Who.GUEST, device=visitor.device)
    games = (
        Game.objects.filter(pk__in=Seat.objects.filter(mine).values("game"), finished_at=None)
        .only("kind")
        .prefetch_related(Prefetch("seats", Seat.objects.select_related("child", "adult")))
        .order_by("-updated_at")
    )
    listed = []
    for game in games[:MOST_LISTED]:
        seats = list(game.seats.all())
        own = [seat.number for seat in seats if holds(visitor, seat)]
        listed.append(Unfinished(game.get_absolute_url(), KINDS[game.kind], nameplates(seats, own)))
    return listed
