"""Believable slips, for a bot to show when it asks a child to check its maths."""

from random import Random

from lessons.maths.equations import EQUALS, Equation, EquationRules, Token, Verdict, judge
from lessons.maths.facts import fact_of
from lessons.maths.operations import Operation

_EVERY_FORM = EquationRules(tuple(Operation), two_sided=True, mixed=True, joined=True, zero=True)
_TENS_SLIP_ABOVE = 20


def false_twin(equation: Equation, chance: Random) -> Equation:
    """The same true equation with one number a little out, which is the answer if it has one."""
    if judge(equation, _EVERY_FORM).verdict is not Verdict.TRUE:
        raise ValueError(f"{equation.text} is not a true equation")
    tokens = equation.tokens
    start, end = _answer_span(tokens)
    answer = int("".join(map(str, tokens[start:end])))
    wrong = sorted({answer + way * slip for slip in _slips(equation, answer) for way in (-1, 1)})
    # No card is 0, so changing one number always changes the value of its side.
    return Equation((*tokens[:start], chance.choice([n for n in wrong if n > 0]), *tokens[end:]))


def _answer_span(tokens: tuple[Token, ...]) -> tuple[int, int]:
    """Where the lone number is, or the last number if both sides have signs."""
    signs = [index for index, token in enumerate(tokens) if isinstance(token, str)]
    return (0, signs[0]) if tokens[signs[0]] == EQUALS else (signs[-1] + 1, len(tokens))


def _slips(equation: Equation, answer: int) -> tuple[int, ...]:
    fact = fact_of(equation)
    if fact and fact.operation is Operation.MUL:
        return fact.a, fact.b  # the neighbours in either table
    return (1, 2, 10) if answer > _TENS_SLIP_ABOVE else (1, 2)
