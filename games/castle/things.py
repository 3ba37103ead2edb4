"""What stars can buy. Nothing is random, timed or bought with money. Keys are stored."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Shelf(TextChoices):
    DRAGON = "dragon", _("Dragons")
    HAT = "hat", _("Hats")
    SADDLE = "saddle", _("Saddles")
    TRAIL = "trail", _("Trails")
    CASTLE = "castle", _("For the castle")


@dataclass(frozen=True)
class Thing:
    """rider.css colours it by its key. A free one is everybody's from the start."""

    key: str
    shelf: Shelf
    name: "StrOrPromise"
    price: int
    # A sprite and a picture in it.
    picture: tuple[str, str]
    # For the castle: its left, top and size in that picture.
    spot: tuple[int, int, int] | None = None


_ALL = (
    Thing("dragon-green", Shelf.DRAGON, _("Meadow dragon"), 0, ("flight", "dragon")),
    Thing("dragon-sky", Shelf.DRAGON, _("Sky dragon"), 40, ("flight", "dragon")),
    Thing("dragon-rose", Shelf.DRAGON, _("Rose dragon"), 90, ("flight", "dragon")),
    Thing("dragon-ember", Shelf.DRAGON, _("Ember dragon"), 160, ("flight", "dragon")),
    Thing("dragon-violet", Shelf.DRAGON, _("Twilight dragon"), 240, ("flight", "dragon")),
    Thing("dragon-ocean", Shelf.DRAGON, _("Ocean dragon"), 320, ("flight", "dragon")),
    Thing("dragon-snow", Shelf.DRAGON, _("Snow dragon"), 420, ("flight", "dragon")),
    Thing("dragon-lime", Shelf.DRAGON, _("Jungle dragon"), 520, ("flight", "dragon")),
    Thing("dragon-ruby", Shelf.DRAGON, _("Ruby dragon"), 640, ("flight", "dragon")),
    Thing("dragon-storm", Shelf.DRAGON, _("Storm dragon"), 760, ("flight", "dragon")),
    Thing("dragon-gold", Shelf.DRAGON, _("Golden dragon"), 1000, ("flight", "dragon")),
    Thing("blanket-red", Shelf.SADDLE, _("Red blanket"), 25, ("rewards", "blanket")),
    Thing("blanket-blue", Shelf.SADDLE, _("Blue blanket"), 110, ("rewards", "blanket")),
    Thing("saddle-brown", Shelf.SADDLE, _("Leather saddle"), 200, ("rewards", "saddle")),
    Thing("saddle-pink", Shelf.SADDLE, _("Pink saddle"), 280, ("rewards", "saddle")),
    Thing("saddle-teal", Shelf.SADDLE, _("Racing saddle"), 380, ("rewards", "saddle")),
    Thing("banner-purple", Shelf.SADDLE, _("Royal banner"), 500, ("rewards", "banner")),
    Thing("banner-black", Shelf.SADDLE, _("Midnight banner"), 700, ("rewards", "banner")),
    Thing("trail-stars", Shelf.TRAIL, _("Stars"), 0, ("pictures", "star")),
    Thing("trail-bubbles", Shelf.TRAIL, _("Bubbles"), 30, ("rewards", "bubble")),
    Thing("trail-hearts", Shelf.TRAIL, _("Hearts"), 100, ("pictures", "heart")),
    Thing("trail-flowers", Shelf.TRAIL, _("Flowers"), 170, ("pictures", "flower")),
    Thing("trail-fish", Shelf.TRAIL, _("Flying fish"), 260, ("pictures", "fish")),
    Thing("trail-moons", Shelf.TRAIL, _("Moons"), 340, ("pictures", "moon")),
    Thing("trail-rainbows", Shelf.TRAIL, _("Rainbows"), 450, ("teaparty", "rainbow")),
    Thing("trail-bolts", Shelf.TRAIL, _("Lightning"), 560, ("rewards", "bolt")),
    Thing("trail-flames", Shelf.TRAIL, _("Flames"), 720, ("rewards", "flame")),
    Thing("party-hat", Shelf.HAT, _("Party hat"), 15, ("rewards", "party-hat")),
    Thing("bow", Shelf.HAT, _("Big bow"), 60, ("rewards", "bow")),
    Thing("cap", Shelf.HAT, _("Cap"), 80, ("rewards", "cap")),
    Thing("bobble-hat", Shelf.HAT, _("Bobble hat"), 140, ("rewards", "bobble-hat")),
    Thing("garland", Shelf.HAT, _("Flower crown"), 220, ("rewards", "garland")),
    Thing("top-hat", Shelf.HAT, _("Top hat"), 300, ("rewards", "top-hat")),
    Thing("pirate-hat", Shelf.HAT, _("Pirate hat"), 400, ("rewards", "pirate-hat")),
    Thing("wizard-hat", Shelf.HAT, _("Wizard hat"), 480, ("rewards", "wizard-hat")),
    Thing("helmet", Shelf.HAT, _("Horned helmet"), 600, ("rewards", "helmet")),
    Thing("crown", Shelf.HAT, _("Golden crown"), 900, ("rewards", "crown")),
    Thing("ball", Shelf.CASTLE, _("A ball"), 50, ("pictures", "ball"), (64, 358, 28)),
    Thing("boat", Shelf.CASTLE, _("A sailing boat"), 130, ("pictures", "boat"), (376, 348, 44)),
    Thing("cottage", Shelf.CASTLE, _("A cottage"), 210, ("pictures", "house"), (6, 338, 52)),
    Thing("teapot", Shelf.CASTLE, _("A giant teapot"), 290, ("teaparty", "teapot"), (152, 358, 40)),
    Thing("fairy", Shelf.CASTLE, _("A fairy"), 360, ("teaparty", "fairy"), (4, 56, 56)),
    Thing(
        "gate-light", Shelf.CASTLE, _("A gate lantern"), 440, ("rewards", "lantern"), (224, 272, 32)
    ),
    Thing("jester", Shelf.CASTLE, _("A jester"), 540, ("cards", "jester"), (272, 352, 46)),
    Thing("knight", Shelf.CASTLE, _("A knight on guard"), 660, ("cards", "knight"), (196, 342, 52)),
    Thing("pet", Shelf.CASTLE, _("A pet dragon"), 800, ("cards", "dragon"), (424, 338, 56)),
)
THINGS = {thing.key: thing for thing in _ALL}
