"""What stars bring to a castle, in order, and where each stands in its 480 by 400 picture."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.queens.queens import Queen
from games.queens_table.wording import queen_name

WINDOW = 48
_DECORATION_NAMES = {
    "flag": _("Flags"),
    "roses": _("Rose bushes"),
    "swan": _("A swan"),
    "apple-tree": _("Apple trees"),
    "balloon": _("A balloon"),
    "fountain": _("A fountain"),
    "rainbow": _("A rainbow"),
    "firework": _("Fireworks"),
}


@dataclass(frozen=True)
class Reward:
    stars: int
    # A queen, or a picture in castle.svg.
    picture: str
    # The left, top and size of each copy.
    spots: tuple[tuple[int, int, int], ...]
    behind_the_walls: bool = False

    @property
    def is_queen(self) -> bool:
        return isinstance(self.picture, Queen)

    @property
    def name(self) -> str:
        if isinstance(self.picture, Queen):
            return queen_name(self.picture)
        return str(_DECORATION_NAMES[self.picture])


def _queen(stars: int, queen: Queen, left: int, top: int) -> Reward:
    return Reward(stars, queen, ((left, top, WINDOW),))


# The first few come quickly, so that a new player soon sees what stars are for.
REWARDS = (
    _queen(1, Queen.CAKE, 128, 283),
    _queen(5, Queen.CAT, 304, 283),
    Reward(10, "flag", ((64, 40, 40), (376, 40, 40))),
    _queen(20, Queen.RAINBOW, 187, 220),
    _queen(30, Queen.STARFISH, 245, 220),
    Reward(45, "roses", ((160, 322, 42), (278, 322, 42))),
    _queen(60, Queen.LADYBUG, 60, 277),
    _queen(80, Queen.DOG, 372, 277),
    Reward(100, "swan", ((320, 346, 48),)),
    _queen(125, Queen.SUNFLOWER, 128, 220),
    _queen(150, Queen.PANCAKE, 304, 220),
    Reward(180, "apple-tree", ((-8, 276, 72), (416, 276, 72))),
    _queen(210, Queen.ICE_CREAM, 60, 215),
    _queen(250, Queen.BUTTERFLY, 372, 215),
    Reward(290, "balloon", ((414, 30, 70),)),
    _queen(340, Queen.STRAWBERRY, 158, 146),
    _queen(400, Queen.BOOK, 274, 146),
    Reward(460, "fountain", ((92, 338, 54),)),
    _queen(530, Queen.PEACOCK, 60, 153),
    _queen(600, Queen.ROSE, 372, 153),
    Reward(680, "rainbow", ((60, -50, 360),), behind_the_walls=True),
    _queen(770, Queen.HEART, 216, 146),
    Reward(870, "firework", ((122, 2, 56), (300, 0, 62), (0, 120, 46))),
    _queen(1000, Queen.MOON, 216, 74),
)


@dataclass(frozen=True)
class NextReward:
    reward: Reward
    # Stars since the reward before, and how many more it takes.
    gathered: int
    missing: int

    @property
    def span(self) -> int:
        return self.gathered + self.missing


def next_reward(stars: int) -> NextReward | None:
    last = 0
    for reward in REWARDS:
        if stars < reward.stars:
            return NextReward(reward, stars - last, reward.stars - stars)
        last = reward.stars
    return None
