"""A family that stands out as weak, well before its facts can be judged one by one."""

from math import log

from lessons.maths.contents import contents_of
from lessons.maths.families import FactFamily
from lessons.maths.levels import Plan
from lessons.maths.mastery import Mastery

_MISSED_IF_WEAK = 0.7
# The latest tries must be this many times likelier with the family weak than with it as the rest.
_ODDS = 12


def weakest_family(mastery: Mastery, plan: Plan) -> FactFamily | None:
    found = []
    for level in plan.levels:
        held = contents_of(level)
        right = {key: mastery.tracks[key].last_right for key in held.keys & mastery.tracks.keys()}
        for family in held.families:
            own = held.keys_in(family)
            rest = [each for key, each in right.items() if key not in own]
            usual = (rest.count(False) + 1) / (len(rest) + 4)
            evidence = sum(
                log((1 - _MISSED_IF_WEAK) / (1 - usual) if right[key] else _MISSED_IF_WEAK / usual)
                for key in own & right.keys()
            )
            if usual < _MISSED_IF_WEAK and evidence >= log(_ODDS):
                found.append((evidence, family))
    return max(found)[1] if found else None
