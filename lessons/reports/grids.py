"""A child's facts laid out as the familiar table, one for each operation."""

from dataclasses import dataclass

from lessons.maths.contents import contents_of
from lessons.maths.facts import Fact
from lessons.maths.families import FactFamily, families_of, parts_of
from lessons.maths.levels import SUMS, Level
from lessons.maths.mastery import FactState
from lessons.maths.operations import Operation
from lessons.practice.wording import state_name, state_rule
from lessons.reports.knowledge import MARKS, Pupil, StateCounts
from sleepingqueens.languages import signs


@dataclass(frozen=True)
class Square:
    key: str
    # The sum or product. Taking away and dividing start from it.
    whole: str
    mark: str
    label: str


@dataclass(frozen=True)
class StateList:
    mark: str
    name: str
    rule: str
    facts: list[Fact]


@dataclass(frozen=True)
class Grid:
    operation: Operation
    level: Level | None
    standing: StateCounts
    numbers: list[int]
    # A square is None where the fact is beyond the child's level and was never met.
    rows: list[tuple[int, list[Square | None]]]
    # Facts with no place in the table, by family.
    others: dict[FactFamily, list[Square]]
    states: list[StateList]
    # Each pooled family, its mark and its state's name.
    pools: list[tuple[FactFamily, str, str]]


def operations_of(pupil: Pupil) -> list[Operation]:
    """Those in the plan, and any other that the child has met."""
    met = {fact.operation for fact in pupil.progress.tracks} | {
        *pupil.plan.operations,
        *pupil.taught,
    }
    return [operation for operation in Operation if operation in met]


def grid(pupil: Pupil, operation: Operation) -> Grid:
    level, progress = pupil.level_met(operation), pupil.progress
    tried = (fact for fact in progress.tracks if fact.operation is operation)
    shown = {*contents_of(level).charted, *tried}
    states = {fact: progress.state(fact) for fact in sorted(shown)}
    others = [fact for fact in states if families_of(fact)[0].topic]
    largest = max((parts_of(fact)[1] for fact in shown.difference(others)), default=0)
    numbers = list(range(1, largest + 1))
    names = {state: state_name(state) for state in FactState}

    def square(row: int, column: int) -> Square | None:
        whole = row + column if operation in SUMS else row * column
        forwards = operation in (Operation.ADD, Operation.MUL)
        a, b = (row, column) if forwards else (whole, row)
        fact = Fact.of(operation, a, b)
        return marked(fact, a, b, str(whole)) if fact in states else None

    def marked(fact: Fact, a: int, b: int, text: str) -> Square:
        label = f"{a} {signs.shown(operation.sign)} {b} = {fact.result}: {names[states[fact]]}"
        return Square(fact.key, text, MARKS[states[fact]], label)

    by_family: dict[FactFamily, list[Square]] = {}
    for each in others:
        chip = marked(each, each.a, each.b, signs.shown(each.text))
        by_family.setdefault(families_of(each)[0], []).append(chip)
    met = progress.pool_states
    pools = [
        (family, met.get(family, FactState.NOT_SEEN))
        for family in dict.fromkeys([*pupil.families(operation), *met])
        if family.is_pooled and family.operation is operation
    ]
    return Grid(
        operation=operation,
        level=pupil.level(operation),
        standing=pupil.at_level(level),
        numbers=numbers,
        rows=[(row, [square(row, column) for column in numbers]) for row in numbers],
        others=by_family,
        states=[
            StateList(
                MARKS[state],
                names[state],
                state_rule(state, progress.fluent_seconds),
                [fact for fact, own in states.items() if own is state],
            )
            for state in reversed(FactState)
        ],
        pools=[(family, MARKS[state], names[state]) for family, state in pools],
    )
