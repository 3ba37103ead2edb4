"""A fact: two whole numbers and an operation."""

import re

from msgspec import Struct

from lessons.maths.equations import EQUALS, Equation
from lessons.maths.operations import Operation

_KEY_SIGNS = {Operation.ADD: "+", Operation.SUB: "-", Operation.MUL: "x", Operation.DIV: "/"}
_KEY = re.compile(r"([0-9]{1,3}|1000)([-+x/])([0-9]{1,3}|1000)")


class Fact(Struct, frozen=True, order=True, array_like=True):
    """Make one with `Fact.of`, so that 7 × 8 and 8 × 7 are the same."""

    operation: Operation
    a: int
    b: int

    @classmethod
    def of(cls, operation: Operation, a: int, b: int) -> "Fact":
        if operation in (Operation.ADD, Operation.MUL):
            a, b = sorted((a, b))
        return cls(operation, a, b)

    @classmethod
    def from_key(cls, key: str) -> "Fact":
        match = _KEY.fullmatch(key)
        if match is None:
            raise ValueError(f"{key!r} is not a fact")
        operation = next(each for each, sign in _KEY_SIGNS.items() if sign == match[2])
        fact = cls.of(operation, int(match[1]), int(match[3]))
        if not fact.is_whole:
            raise ValueError(f"{key!r} has no whole answer")
        return fact

    @property
    def key(self) -> str:
        """How it is stored: "7x8", "56/7"."""
        return f"{self.a}{_KEY_SIGNS[self.operation]}{self.b}"

    @property
    def is_whole(self) -> bool:
        if self.operation is Operation.DIV:
            return self.b > 0 and self.a % self.b == 0
        return self.result >= 0

    @property
    def result(self) -> int:
        match self.operation:
            case Operation.ADD:
                return self.a + self.b
            case Operation.SUB:
                return self.a - self.b
            case Operation.MUL:
                return self.a * self.b
        return self.a // self.b

    @property
    def text(self) -> str:
        return f"{self.a} {self.operation.sign} {self.b}"

    @property
    def equation(self) -> Equation:
        return Equation((self.a, self.operation.value, self.b, EQUALS, self.result))


def fact_of(equation: Equation) -> Fact | None:
    """The fact that `a ∘ b = c` or `c = a ∘ b` is about, whether or not c is right."""
    match equation.text.split():
        case [a, sign, b, "=", _] | [_, "=", a, sign, b] if a.isdecimal() and b.isdecimal():
            for operation in Operation:
                fact = Fact.of(operation, int(a), int(b))
                if operation.sign == sign and fact.is_whole and max(fact.a, fact.b) <= 1000:
                    return fact
    return None
