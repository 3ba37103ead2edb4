"""Which fact to ask next: the ones a child needs, mixed so that about four in five go well."""

from collections.abc import Collection
from math import exp
from random import Random

from lessons.maths.contents import Unit, contents_of, units_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, facts_in, families_of
from lessons.maths.levels import Plan
from lessons.maths.mastery import LATER_DAY_SECONDS, Mastery, Track, track_key

TARGET = 0.8
# Other answers between a miss and its return, so that it is recalled and not just repeated.
GAP = 2
RANKED_PER_POOL = 60

_WEEK = 7 * 24 * 3600
_FOCUS_SHARE = 0.35
_LONGEST_WAIT = 14
# So that hard facts still come up for a child who is having a bad run.
_UNTILTED_SHARE = 0.08
# A pooled family is asked as often as this many single facts.
_POOL_WORTH = 20


def choose(
    mastery: Mastery,
    plan: Plan,
    now: float,
    random: Random,
    *,
    family: FactFamily | None = None,
    avoid: Collection[Fact] = (),
) -> Fact:
    """`avoid` gives way when nothing else is left."""
    avoided = set(avoid)
    units = _units(plan) if family is None else _family_units(plan, family)
    units = [unit for unit in units if not avoided.issuperset(unit)] or units
    units = [unit for unit in units if not _just_met(mastery, unit)] or units
    if len({unit[0].operation for unit in units}) > 1:
        units = _of_neglected_operations(mastery, units) or units
    shortfall = TARGET - (sum(mastery.recent) + 4 * TARGET) / (len(mastery.recent) + 4)

    due = [unit for unit in units if _is_due(mastery.track(unit[0]), now)]
    focus = [unit for unit in units if len(unit) == 1 and unit[0] in plan.focus]
    unknown = [unit for unit in focus if not mastery.state(unit[0]).is_known]
    # A child having a hard time meets their misses less often, never not at all.
    if due and random.random() < min(0.6, max(0.1, 0.3 - 4 * shortfall)):
        # A backlog must not bury the miss that was just made.
        unit = max(due, key=lambda each: mastery.tracks[track_key(each[0])].last_turn)
    elif focus and random.random() < (_FOCUS_SHARE if unknown else _FOCUS_SHARE / 3):
        unit = random.choice(unknown or focus)
    else:
        # Leans toward easier facts after a bad run, and harder ones after a good run.
        tilt = min(10.0, max(-3.0, 3.5 + 90 * shortfall))
        if random.random() < _UNTILTED_SHARE:
            tilt = 0
        weights = [
            _need(mastery, unit[0], now)
            * exp(tilt * mastery.chance(unit[0]))
            * min(len(unit), _POOL_WORTH)
            for unit in units
        ]
        unit = random.choices(units, weights)[0]
    return random.choice([fact for fact in unit if fact not in avoid] or unit)


def rank(mastery: Mastery, plan: Plan, now: float, random: Random) -> tuple[Fact, ...]:
    """Neediest first: focus facts, misses, then the rest. Of a pooled family it holds a sample."""

    def urgency(fact: Fact) -> tuple[bool, bool, float]:
        need = _need(mastery, fact, now) * (1.2 - mastery.chance(fact))
        # Jitter, so that a new child does not meet the same few facts in every game.
        due = _is_due(mastery.track(fact), now)
        return fact in plan.focus, due, need * random.uniform(0.6, 1.4)

    facts = dict.fromkeys(
        fact
        for unit in _units(plan)
        for fact in random.sample(unit, min(len(unit), RANKED_PER_POOL))
    )
    return tuple(sorted(facts, key=urgency, reverse=True))


def _need(mastery: Mastery, fact: Fact, now: float) -> float:
    """Never nothing, so every fact can come up. A known fact grows needier while it is left."""
    track = mastery.track(fact)
    if track is None:
        return 1.5
    if track.known_since is None:
        return 1.0
    left = max((now - track.last_at) / _WEEK, (mastery.turns - track.last_turn) / 200)
    return 0.25 + 0.5 * min(max(left, 0), 3)


def _is_due(track: Track | None, now: float) -> bool:
    if track is None or track.missed_at is None:
        return False
    return not track.last_right or now - track.missed_at >= LATER_DAY_SECONDS


def _just_met(mastery: Mastery, unit: Unit) -> bool:
    track = mastery.track(unit[0])
    return len(unit) == 1 and track is not None and mastery.turns - track.last_turn < GAP


def _of_neglected_operations(mastery: Mastery, units: list[Unit]) -> list[Unit]:
    """Leaning toward easy facts must not drop a whole operation from the plan."""
    since = max(mastery.turns - _LONGEST_WAIT, 0)
    met = {
        unit[0].operation
        for unit in units
        if (track := mastery.track(unit[0])) and track.last_turn > since
    }
    return [unit for unit in units if unit[0].operation not in met]


def _units(plan: Plan) -> list[Unit]:
    units = [unit for level in plan.levels for unit in contents_of(level).units]
    return units + [(fact,) for fact in plan.focus if (fact,) not in units]


def _family_units(plan: Plan, family: FactFamily) -> list[Unit]:
    """The plan's share of the family, or all of it where the plan has none."""
    units = [unit for unit in _units(plan) if family in families_of(unit[0])]
    return units or list(units_of(facts_in(family)))
