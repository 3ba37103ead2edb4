"""Bots play whole games of Tea Party."""

from collections.abc import Iterator, Sequence

from games.chance import stream
from games.teaparty.bots import bot_move
from games.teaparty.engine import Step, apply, start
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
