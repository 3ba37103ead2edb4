"""A child's facts as plants, a flower bed for each level of their plan."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import pool_of
from lessons.maths.levels import Plan
from lessons.maths.mastery import FactState
from lessons.practice.progress import Progress
from lessons.practice.wording import family_name, level_name
from sleepingqueens.languages import signs

MOST_GROWING, MOST_FLOWERS, FIRST_SEEDS = 8, 4, 3
# In the order of growth: the picture in castle.svg, and its name.
GROWTH = {
    FactState.NOT_SEEN: ("seed", _("Seed")),
    FactState.TOO_LITTLE: ("sprout", _("Sprout")),
    FactState.LEARNING: ("bud", _("Bud")),
    FactState.KNOWN: ("tulip", _("Flower")),
    FactState.FLUENT: ("sunflower", _("Sunflower")),
}


@dataclass(frozen=True)
class Plant:
    label: str
    picture: str
    stage: str


@dataclass(frozen=True)
class Bed:
    name: str
    plants: list[Plant]
    flowers: int
    facts: int
    # Some plants are whole families of facts, which have long names.
    of_families: bool


def garden_of(progress: Progress, plan: Plan) -> list[Bed]:
    """What is being worked on, the missed first, and then the newest flowers."""
    beds = []
    for level in plan.levels:
        facts = [unit[0] for unit in contents_of(level).units]
        met = [(track, fact) for fact in facts if (track := progress.mastery.track(fact))]
        met.sort(key=lambda each: (each[0].tries == each[0].rights, -each[0].last_at))
        growing = [fact for track, fact in met if track.known_since is None][:MOST_GROWING]
        newest = sorted(met, key=lambda each: -(each[0].known_since or 0))[:MOST_FLOWERS]
        shown = growing + [fact for track, fact in newest if track.known_since is not None]
        plants = [plant_of(fact, progress.state(fact)) for fact in shown or facts[:FIRST_SEEDS]]
        flowers, of = progress.known_of(level)
        beds.append(Bed(level_name(level), plants, flowers, of, bool(contents_of(level).pools)))
    return beds


def plant_of(fact: Fact, state: FactState) -> Plant:
    picture, stage = GROWTH[state]
    family = pool_of(fact)
    return Plant(family_name(family) if family else signs.shown(fact.text), picture, str(stage))
