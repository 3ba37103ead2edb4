"""A strategy and a picture for any fact, in any form."""

from lessons.maths import sum_hints, table_hints
from lessons.maths.operations import Operation
from lessons.maths.puzzles import Form, Puzzle
from lessons.maths.strategies import Hint


def hint_for(puzzle: Puzzle) -> Hint:
    (left, right), result = puzzle.operands, puzzle.fact.result
    missing = puzzle.form is Form.MISSING
    match puzzle.fact.operation:
        case Operation.ADD:
            return sum_hints.completing(left, result) if missing else sum_hints.adding(left, right)
        case Operation.SUB:
            return sum_hints.taken(left, result) if missing else sum_hints.taking(left, right)
        case Operation.MUL if missing:
            return table_hints.dividing(result, left)
        case Operation.MUL:
            return table_hints.multiplying(left, right)
    return table_hints.dividing(left, result if missing else right)
