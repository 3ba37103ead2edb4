"""A fact with one number left out."""

from enum import StrEnum
from random import Random

from msgspec import Struct

from lessons.maths.facts import Fact
from lessons.maths.levels import SUMS, Plan
from lessons.maths.operations import Operation
from lessons.maths.topics import BONDS


class Form(StrEnum):
    PLAIN = "plain"  # 56 ÷ 7 = ▢
    MISSING = "missing"  # 7 × ▢ = 56
    REVERSED = "reversed"  # ▢ = 8 + 7


class Puzzle(Struct, frozen=True):
    fact: Fact
    form: Form = Form.PLAIN
    swapped: bool = False

    @property
    def operands(self) -> tuple[int, int]:
        return (self.fact.b, self.fact.a) if self.swapped else (self.fact.a, self.fact.b)

    @property
    def answer(self) -> int:
        return self.operands[1] if self.form is Form.MISSING else self.fact.result

    def written(self, gap: str) -> str:
        """The equation with `gap` where the answer goes."""
        (left, right), sign = self.operands, self.fact.operation.sign
        if self.form is Form.MISSING:
            return f"{left} {sign} {gap} = {self.fact.result}"
        if self.form is Form.REVERSED:
            return f"{gap} = {left} {sign} {right}"
        return f"{left} {sign} {right} = {gap}"


def is_countable(fact: Fact, plan: Plan) -> bool:
    """Whether the fact is a small sum for a child who works within 5 or 10."""
    if fact.operation not in SUMS or max(fact.a, fact.result) > 10:
        return False
    own = (level for level in plan.levels if level.operation is fact.operation)
    return all(level.within <= 10 for level in own) and not is_bond(fact, plan)


def is_bond(fact: Fact, plan: Plan) -> bool:
    """Asked plainly, every bond to 10 would have the answer 10."""
    topics = (t for level in plan.levels if level.operation is fact.operation for t in level.topics)
    return fact.operation is Operation.ADD and fact.result in map(BONDS.get, topics)


def forms_of(fact: Fact) -> list[Form]:
    """Any number would make 0 × ▢ = 0 true, and nearly any 0 ÷ ▢ = 0."""
    is_open = fact.operation not in SUMS and fact.result == 0
    return [form for form in Form if form is not Form.MISSING or not is_open]


def pose(fact: Fact, random: Random, *, plain: bool, bond: bool = False) -> Puzzle:
    form = Form.PLAIN if plain else random.choices(list(Form), weights=(70, 18, 12))[0]
    form = Form.MISSING if bond else form if form in forms_of(fact) else Form.PLAIN
    commutes = fact.operation in (Operation.ADD, Operation.MUL)
    return Puzzle(fact, form, swapped=commutes and random.random() < 0.5)


def false_result(fact: Fact, random: Random) -> int:
    """A believable wrong result, for an equation to mend."""
    slips = [1, 2]
    if fact.operation is Operation.MUL:
        slips = [max(fact.a, 1), max(fact.b, 1)]
    elif fact.operation in SUMS and fact.result > 20:
        slips = [10, 100] if min(fact.a, fact.b) >= 100 else [1, 10]
    near = [fact.result + sign * slip for slip in slips for sign in (1, -1)]
    return random.choice([each for each in near if each > 0])
