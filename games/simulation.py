"""Bots play many games, to show how much practice a set of rules gives."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from games.queens.bots import bot_move
from games.queens.chance import stream
from games.queens.engine import apply, start
from games.queens.events import EquationPlayed, Event, TurnBegan
from games.queens.moves import Move
from games.queens.refusals import Refusal
from games.queens.rules import Rules, SeatRules
from games.queens.state import State
from games.queens.view import seat_view
from lessons.maths.equations import EQUALS, Equation
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation


class Step(Struct, frozen=True):
    """A move and what came of it. The deal is a step with no seat and no move."""

    seat: int | None
    move: Move | None
    state: State
    events: tuple[Event, ...]


class Summary(Struct, frozen=True):
    games: int
    wins: list[int]  # a shared win counts for each winner
    turns_per_player: float
    equations_per_player: float
    questions_per_player: float
    solvable_share: float
    distinct_facts: int


def play(rules: Rules, bots: Sequence[str], seed: int) -> Iterator[Step]:
    """One whole game between bots."""
    state, events = start(rules, (SeatRules(rules.operations),) * len(bots), seed)
    yield Step(None, None, state, events)
    chance = stream(seed, "bots")
    while (seat := state.actor) is not None:
        move = bot_move(bots[seat], seat_view(state, seat), state.remembered, chance)
        result = apply(state, seat, move)
        if isinstance(result, Refusal):
            raise RuntimeError(f"{bots[seat]} tried {move} with seed {seed}: {result}")
        state, events = result
        yield Step(seat, move, state, events)


def simulate(rules: Rules, bots: Sequence[str], games: int, seed: int) -> Summary:
    players = len(bots)
    wins = [0] * players
    turns = equations = number_hands = solvable_hands = 0
    played: set[Equation] = set()
    seeds = stream(seed, "games")
    for game in range(games):
        seating = [(seat + game) % players for seat in range(players)]
        for step in play(rules, [bots[bot] for bot in seating], int(seeds.random() * 2**53)):
            for event in step.events:
                if isinstance(event, EquationPlayed):
                    equations += 1
                    played.add(event.equation)
                elif isinstance(event, TurnBegan):
                    turns += 1
                    view = seat_view(step.state, event.seat)
                    if len(view.numbers) >= 3:
                        number_hands += 1
                        solvable_hands += bool(find_equations(view.numbers, view.equation_rules))
            for seat in step.state.winners:
                wins[seating[seat]] += 1
    return Summary(
        games=games,
        wins=wins,
        turns_per_player=turns / (games * players),
        equations_per_player=equations / (games * players),
        questions_per_player=0.0,  # no house rule asks any
        solvable_share=solvable_hands / number_hands if number_hands else 0.0,
        distinct_facts=len({fact for fact in map(_fact, played) if fact}),
    )


def _fact(equation: Equation) -> tuple[Operation, int, int] | None:
    """The fact behind a three-card equation. 3 + 4 and 4 + 3 are one fact, 7 − 3 another."""
    if len(equation.cards) != 3:
        return None
    (operation,) = equation.operations
    first, second = equation.cards[1:] if equation.tokens[1] == EQUALS else equation.cards[:2]
    if operation in (Operation.ADD, Operation.MUL):
        first, second = sorted((first, second))
    return operation, first, second
