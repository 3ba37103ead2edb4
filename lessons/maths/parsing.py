"""Reads a typed equation into the tokens that tapping it would give."""

import re
from collections import Counter
from collections.abc import Iterable

from lessons.maths.equations import EQUALS, MAX_DIGITS, Equation, Token
from lessons.maths.operations import Operation

_SPELLINGS = {
    EQUALS: "=",
    Operation.ADD.value: "+",
    Operation.SUB.value: "-−–",
    Operation.MUL.value: "xX*×·",
    Operation.DIV.value: "/:÷",
}
_SIGNS = {character: sign for sign, characters in _SPELLINGS.items() for character in characters}
_UNKNOWN = "?"


def parse_equation(text: str, hand: Iterable[int] | None = None) -> Equation:
    """Never raises: what cannot be read becomes a token that `judge` calls unreadable.

    Each number is one card, unless `hand` lacks that card and has its digits to join.
    Whether the hand holds every card is left to `missing_cards`.
    """
    spare = Counter(hand or ())
    tokens: list[Token] = []
    for digits, symbol in re.findall(r"([0-9]+)|(\S)", text):
        if symbol:
            tokens.append(_SIGNS.get(symbol, _UNKNOWN))
        elif tokens and isinstance(tokens[-1], int):
            # Typed numbers with only a space between them are not joined.
            tokens.append(_UNKNOWN)
        else:
            cards = _cards_for(digits, spare)
            spare -= Counter(cards)
            tokens.extend(cards)
    return Equation(tuple(tokens))


def missing_cards(equation: Equation, hand: Iterable[int]) -> tuple[int, ...]:
    return tuple((Counter(equation.cards) - Counter(hand)).elements())


def _cards_for(digits: str, spare: Counter[int]) -> list[int]:
    # One digit too many is enough to be judged too long, and int() refuses thousands.
    number = int(digits.lstrip("0")[: MAX_DIGITS + 1] or "0")
    joined = [int(digit) for digit in str(number)]
    return joined if not spare[number] and Counter(joined) <= spare else [number]
