"""Bots play whole games of Tea Party."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.chance import stream
from games.simulations import Simulator, Summary, rotations
from games.teaparty.bots import RIGHT_ANSWER_RATES, bot_move
from games.teaparty.engine import Step, apply, start
from games.teaparty.events import Answered, TurnBegan
from games.teaparty.moves import Refusal
from games.teaparty.rules import Rules, SeatRules


def play(
    rules: Rules, bots: Sequence[str], seed: int, seats: tuple[SeatRules, ...] = ()
) -> Iterator[Step]:
    """The start, and then each move's result."""
    state, events = start(rules, seats or (SeatRules(),) * len(bots), seed)
    yield state, events
    chance = stream(seed, "bots")
    while (seat := state.actor) is not None:
        result = apply(state, seat, bot_move(bots[seat], state, chance))
        if isinstance(result, Refusal):
            raise RuntimeError(f"{bots[seat]} was refused with seed {seed}: {result}")
        state, events = result
        yield state, events


def simulate(
    preset: str, operations: object, bots: Sequence[str], games: int, seed: int
) -> Summary:
    """No equations are built, and a bot is asked no fact, so those figures are 0."""
    wins = [0] * len(bots)
    seen: Counter[type] = Counter()
    for seating, game_seed in rotations(len(bots), games, seed):
        steps = list(play(Rules(), [bots[player] for player in seating], game_seed))
        seen.update(type(event) for _, events in steps for event in events)
        for seat in steps[-1][0].winners:
            wins[seating[seat]] += 1
    seats = games * len(bots)
    return Summary(
        games=games,
        wins=wins,
        turns_per_player=seen[TurnBegan] / seats,
        equations_per_player=0.0,
        questions_per_player=seen[Answered] / seats,
        solvable_share=0.0,
        distinct_facts=0,
    )


SIMULATOR = Simulator(tuple(RIGHT_ANSWER_RATES), simulate)
