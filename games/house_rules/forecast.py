"""How much practice a set of rules gives, found by letting bots play them."""

import threading
import time
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from games.queens.rules import Rules
from games.queens.simulation import Tally, play
from games.simulations import rotations

BOTS = ("clever", "clever")
SEED = 1
MOST_GAMES = 40
MOST_MOVES = 1600
# No game is begun after this. Only the freest kinds of equation take so long to search for.
MOST_CPU_SECONDS = 1.0
FEW_GAMES = 20

# However many adults are editing, forecasts take one thread's share of the server.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Forecast:
    """What one player meets in a game for two, on average."""

    games: int
    turns: float
    equations: float
    questions: float

    @property
    def maths(self) -> float:
        return self.equations + self.questions

    @property
    def is_rough(self) -> bool:
        return self.games < FEW_GAMES


@lru_cache(maxsize=512)
def forecast(rules: Rules) -> Forecast | None:
    """None if not even one game ends within the moves allowed."""
    tally, moves_left = Tally(len(BOTS)), MOST_MOVES
    with _one_at_a_time:
        stop_at = time.thread_time() + MOST_CPU_SECONDS
        for seating, seed in rotations(len(BOTS), MOST_GAMES, SEED):
            steps = list(islice(play(rules, BOTS, seed), moves_left))
            if not steps or steps[-1].state.actor is not None:
                break
            tally.add(steps, seating)
            moves_left -= len(steps)
            if time.thread_time() >= stop_at:
                break
    if not tally.games:
        return None
    found = tally.summary()
    return Forecast(
        found.games, found.turns_per_player, found.equations_per_player, found.questions_per_player
    )
