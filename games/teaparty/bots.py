"""Computer players. There is nothing to decide, so a bot is only a rate of right answers."""

from random import Random

from games.teaparty.moves import Answer, CarryOn, Draw, Move
from games.teaparty.state import State

RIGHT_ANSWER_RATES = {"random": 0.5, "sleepy": 0.6, "buddy": 0.75, "clever": 0.9}


def bot_move(name: str, state: State, chance: Random) -> Move:
    if name not in RIGHT_ANSWER_RATES:
        raise ValueError(f"there is no bot called {name!r}")
    if state.asking is None:
        return Draw()
    if state.asking.gem or state.asking.chosen is not None:
        return CarryOn()
    return Answer(chance.random() < RIGHT_ANSWER_RATES[name])
