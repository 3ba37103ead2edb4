"""Bots play many games, to show how much practice a set of rules gives."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.chance import stream
from games.queens.bots import BOT_NAMES, bot_move
from games.queens.engine import apply, questions_for, start
from games.queens.events import EquationPlayed, Event, TurnBegan
from games.queens.moves import Move, Peek
from games.queens.refusals import Refusal
from games.queens.rules import PRESETS, SPARKS, Rules, SeatRules
from games.queens.state import State
from games.queens.view import seat_view
from games.simulations import Simulator, Summary, rotations
from lessons.maths.facts import Fact, fact_of
from lessons.maths.finder import find_equations
from lessons.maths.operations import Operation


class Step(Struct, frozen=True):
    """A move and what came of it. The deal is a step with no seat and no move."""

    seat: int | None
    move: Move | None
    state: State
    events: tuple[Event, ...]


def play(
    rules: Rules,
    bots: Sequence[str],
    seed: int,
    seats: Sequence[SeatRules] = (),
    fills: Sequence[float] = (),
) -> Iterator[Step]:
    """One whole game between bots. Without `seats`, nobody has a plan. `fills` is `bot_move`'s."""
    state, events = start(rules, tuple(seats) or (SeatRules(rules.operations),) * len(bots), seed)
    yield Step(None, None, state, events)
    chance = stream(seed, "bots")
    while (seat := state.actor) is not None:
        move = bot_move(
            bots[seat],
            seat_view(state, seat),
            state.remembered,
            chance,
            fills[seat] if fills else None,
        )
        result = apply(state, seat, move)
        if isinstance(result, Refusal):
            raise RuntimeError(f"{bots[seat]} tried {move} with seed {seed}: {result}")
        state, events = result
        yield Step(seat, move, state, events)


class Tally:
    """What happened over many games of Sleeping Queens."""

    def __init__(self, players: int) -> None:
        self.games = self.turns = self.equations = self.questions = 0
        self.number_hands = self.solvable_hands = 0
        self.wins = [0] * players
        self.facts: Counter[Fact] = Counter()

    def add(self, steps: Iterable[Step], seating: Sequence[int]) -> None:
        self.games += 1
        before: State | None = None
        sparks: Counter[int] = Counter()
        for step in steps:
            if before and step.move and step.seat is not None:
                # Whoever peeks has answered the round's own questions, and enough more.
                asked = 0 if before.has_peeked else questions_for(before, step.move)
                sparks[step.seat] = min(sparks[step.seat] + asked, SPARKS)
                if isinstance(step.move, Peek):
                    asked = max(SPARKS - sparks.pop(step.seat), before.rules.questions)
                self.questions += asked
            for event in step.events:
                self._count(event, step.state)
            for seat in step.state.winners:
                self.wins[seating[seat]] += 1
            before = step.state

    def summary(self) -> Summary:
        seats = self.games * len(self.wins)
        return Summary(
            games=self.games,
            wins=self.wins,
            turns_per_player=self.turns / seats,
            equations_per_player=self.equations / seats,
            questions_per_player=self.questions / seats,
            solvable_share=self.solvable_hands / self.number_hands if self.number_hands else 0.0,
            distinct_facts=len(self.facts),
        )

    def _count(self, event: Event, state: State) -> None:
        if isinstance(event, EquationPlayed):
            self.equations += 1
            if fact := fact_of(event.equation):
                self.facts[fact] += 1
        elif isinstance(event, TurnBegan):
            self.turns += 1
            view = seat_view(state, event.seat)
            if len(view.numbers) >= 3:
                self.number_hands += 1
                self.solvable_hands += bool(find_equations(view.numbers, view.equation_rules))


def tally(
    rules: Rules, bots: Sequence[str], games: int, seed: int, seats: Sequence[SeatRules] = ()
) -> Tally:
    """`seats` go with `bots`, and move round the table with them."""
    counts = Tally(len(bots))
    for seating, game_seed in rotations(len(bots), games, seed):
        seated = [seats[player] for player in seating] if seats else ()
        counts.add(play(rules, [bots[player] for player in seating], game_seed, seated), seating)
    return counts


def simulate(rules: Rules, bots: Sequence[str], games: int, seed: int) -> Summary:
    return tally(rules, bots, games, seed).summary()


def _of_preset(
    preset: str, operations: tuple[Operation, ...], bots: Sequence[str], games: int, seed: int
) -> Summary:
    return simulate(replace(PRESETS[preset], operations=operations), bots, games, seed)


SIMULATOR = Simulator(BOT_NAMES, _of_preset, tuple(PRESETS))
