"""House rules. The defaults are the classic game."""

from collections import Counter
from itertools import repeat

from msgspec import Struct

from games.queens.cards import Kind, deck
from games.queens.queens import Queen, points_of, queens_in_play
from lessons.maths.equations import EquationRules
from lessons.maths.facts import Fact
from lessons.maths.operations import Operation

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MAX_QUESTIONS = 3
# Right first answers that fill a lantern, which holds no more.
SPARKS = 4


class Goal(Struct, frozen=True):
    """Either is enough to win. `points` is None when only queens count."""

    queens: int
    points: int | None

    def nearness(self, held: tuple[Queen, ...]) -> float:
        """0 with no queens, and 1 on reaching the goal."""
        by_points = points_of(held) / self.points if self.points else 0
        return max(len(held) / self.queens, by_points)


class SeatRules(Struct, frozen=True):
    """What differs from seat to seat.

    `operations` apply when the table plays `own_operations`. `facts` are what the tailored deck
    deals this seat, neediest first. `ease` is how gently `buddy` plays in this seat.
    """

    operations: tuple[Operation, ...] = (Operation.ADD,)
    facts: tuple[Fact, ...] = ()
    ease: float = 0.0

    def __post_init__(self) -> None:
        _check_operations(self.operations)
        if not isinstance(self.facts, tuple) or not all(map(isinstance, self.facts, repeat(Fact))):
            raise ValueError("facts must be a tuple of Fact")
        if not -1 <= self.ease <= 1:
            raise ValueError("ease must be from -1 to 1")


class Rules(Struct, frozen=True):
    operations: tuple[Operation, ...] = (Operation.ADD,)
    own_operations: bool = False
    two_sided: bool = False
    mixed: bool = False
    joined: bool = False
    sets: bool = False
    runs: bool = False
    goal_queens: int | None = None
    goal_points: int | None = None
    queens_only: bool = False
    extra_queens: bool = False
    gentle: bool = False
    open_hands: bool = False
    tailored: bool = False
    questions: int = 0
    bot_checks: bool = False
    # The kinds of the first cards off the pile, top first. Only the guided game has any.
    stacked: tuple[Kind, ...] = ()
    # Right answers buy looks at the sleeping queens, and questions never hold up a chosen move.
    lantern: bool = False

    def __post_init__(self) -> None:
        _check_operations(self.operations)
        if not 0 <= self.questions <= MAX_QUESTIONS:
            raise ValueError(f"questions must be from 0 to {MAX_QUESTIONS}")
        if self.stacked and Counter(self.stacked) - Counter(
            card.kind for card in deck(gentle=self.gentle)
        ):
            raise ValueError("stacked names cards that are not in the deck")
        queens = queens_in_play(extra=self.extra_queens)
        if self.goal_queens is not None and not 1 <= self.goal_queens <= len(queens):
            raise ValueError(f"goal_queens must be from 1 to {len(queens)}")
        if self.goal_points is not None and not 1 <= self.goal_points <= points_of(queens):
            raise ValueError(f"goal_points must be from 1 to {points_of(queens)}")
        if self.goal_points is not None and self.queens_only:
            raise ValueError("queens_only cannot have goal_points")

    def goal(self, players: int) -> Goal:
        queens, points = (5, 50) if players <= 3 else (4, 40)
        return Goal(
            self.goal_queens or queens, None if self.queens_only else self.goal_points or points
        )

    def equation_rules(self, seat: SeatRules | None = None) -> EquationRules:
        operations = seat.operations if seat and self.own_operations else self.operations
        return EquationRules(operations, self.two_sided, self.mixed, self.joined, self.tailored)


def _check_operations(operations: tuple[Operation, ...]) -> None:
    if not isinstance(operations, tuple) or not all(isinstance(o, Operation) for o in operations):
        raise ValueError("operations must be a tuple of Operation")
    if not operations or len(set(operations)) != len(operations):
        raise ValueError("operations must name at least one operation, and each only once")


PRESETS = {
    "classic": Rules(),
    "practice": Rules(own_operations=True, tailored=True, questions=1),
    "lantern": Rules(own_operations=True, tailored=True, questions=1, lantern=True),
}
