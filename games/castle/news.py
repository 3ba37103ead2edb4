"""What a child's latest game brought to their castle."""

from games.castle.rewards import REWARDS, Reward
from games.models import Seat
from sleepingqueens.accounts.models import Child


def new_rewards(child: Child, stars: int) -> list[Reward]:
    """`stars` is all that they have. The news lasts until they begin another game."""
    seats = Seat.objects.filter(child=child).order_by("-pk")
    latest = seats.values_list("stars", flat=True).first() or 0
    return [reward for reward in REWARDS if stars - latest < reward.stars <= stars]
