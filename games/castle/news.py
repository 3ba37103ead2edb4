"""What a child's latest game or flight brought them."""

from dataclasses import dataclass

from games.castle.garden import Plant
from games.castle.growth import grown_in
from games.castle.rewards import REWARDS, Reward
from games.castle.things import Thing
from games.castle.wardrobe import wardrobe_of
from lessons.practice.progress import stars_of
from sleepingqueens.accounts.models import Child

MOST_SHOWN = 4


@dataclass(frozen=True)
class Gains:
    rewards: list[Reward]
    in_reach: list[Thing]
    grown: list[Plant]


def gains_in(child: Child, activity_id: int, earned: int) -> Gains:
    """Nothing is newly unlocked once the child has gone on to something else."""
    latest = child.attempts.order_by("-at").values_list("activity", flat=True).first()
    fresh = earned if latest == activity_id else 0
    rewards = _crossed(stars_of(child), fresh)[-MOST_SHOWN:]
    in_reach = wardrobe_of(child).newly_in_reach(fresh)[: MOST_SHOWN - len(rewards)]
    return Gains(rewards, in_reach, grown_in(child, activity_id))


def _crossed(stars: int, latest: int) -> list[Reward]:
    return [reward for reward in REWARDS if stars - latest < reward.stars <= stars]
