"""The four operations."""

from enum import StrEnum


class Operation(StrEnum):
    ADD = "add"
    SUB = "sub"
    MUL = "mul"
    DIV = "div"

    @property
    def sign(self) -> str:
        return _SIGNS[self]


_SIGNS = {Operation.ADD: "+", Operation.SUB: "−", Operation.MUL: "×", Operation.DIV: "÷"}
