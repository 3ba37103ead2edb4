"""What a simulated child does next, from the HTML of their table alone."""

import json
import re
from random import Random

from lessons.maths.equations import EquationRules
from lessons.maths.facts import Fact
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation

SHARE_RIGHT = 0.85
_SUM = re.compile(r'question-sum">\s*<span[^>]*>(.*?)</span>.*?</output><span[^>]*>(.*?)<')
_SIGNS = {operation.sign: operation for operation in Operation}


def must_act(frame: str) -> bool:
    return 'data-can=""' not in frame


def answer(frame: str, chance: Random) -> dict[str, object] | None:
    asked = re.search(r'name="question" value="(\d+)"', frame)
    if asked is None:
        return None
    before, after = _SUM.search(frame).groups()
    right = next(n for n in range(1, 200) if _is_true(f"{before} {n} {after}"))
    given = right + (chance.random() > SHARE_RIGHT)
    return {"question": asked[1], "answer": given, "milliseconds": 2500}


def move(frame: str, chance: Random) -> dict[str, object]:
    return {"move": json.dumps(_move(frame, chance)), "milliseconds": 2500}


def _is_true(text: str) -> bool:
    left, right = sorted((side.split() for side in text.split("=")), key=len, reverse=True)
    fact = Fact.of(_SIGNS[left[1]], int(left[0]), int(left[2]))
    return fact.is_whole and fact.result == int(right[0])


def _move(frame: str, chance: Random) -> dict[str, object]:
    if 'data-can="defend"' in frame:
        return {"type": "defend", "block": 'id="block"' in frame}
    place = int(chance.choice(re.findall(r'bed asleep" id="place-(\d+)', frame)))
    if 'data-can="wake"' in frame:
        return {"type": "wake", "place": place}
    hand = re.findall(r'data-card="(\w+)"', frame)
    aims = frame.partition('class="aim" data-when="knight"')[2].partition("</div>")[0]
    numbers = tuple(int(code) for code in hand if code.isdecimal())
    signs = tuple(map(Operation, re.findall(r'data-sign="(\w+)"', frame)))
    if "king" in hand:
        return {"type": "king", "place": place}
    if targets := re.findall(r'data-aim="(\w+)" data-focus>', aims):
        return {"type": "knight", "queen": targets[0]}
    if "jester" in hand:
        return {"type": "jester"}
    if equations := find_equations(numbers, EquationRules(signs)):
        return {"type": "equation", "tokens": equations[0].tokens}
    return {"type": "discard", "cards": [chance.choice(hand)]}
