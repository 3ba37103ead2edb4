"""What filling the lantern is worth, between two clever bots.

python -m benchmarks.lantern [--count 3000] [--seed 0]
"""

from random import Random

from msgspec.structs import replace

from benchmarks.figures import report, run
from games.queens.rules import PRESETS
from games.queens.simulation import Tally, play, simulate
from games.simulations import rotations
from lessons.maths.operations import Operation

BOTS = ("clever", "clever")
LANTERN = PRESETS["lantern"]


def wins(games: int, random: Random) -> None:
    print(f"{games} games: how often a seat that fills its lantern every round wins")
    for rival, name, bounds in (0, "never does", (0.58, 0.7)), (0.5, "does in half", (None, 0.58)):
        tally = Tally(len(BOTS))
        for seating, seed in rotations(len(BOTS), games, random.getrandbits(32)):
            fills = [(1, rival)[player] for player in seating]
            tally.add(play(LANTERN, BOTS, seed, fills=fills), seating)
        report(f"against one that {name}", tally.wins[0] / sum(tally.wins), *bounds)


def practice(games: int, random: Random) -> None:
    print(f"{games // 3} games of each operation, for each player")
    for operation in Operation:
        rules = replace(LANTERN, operations=(operation,))
        found = simulate(rules, BOTS, games // 3, random.getrandbits(32))
        report(f"{operation}: questions", found.questions_per_player, 28)
        report(f"{operation}: equations", found.equations_per_player, 2)


if __name__ == "__main__":
    run(__doc__, {"wins": wins, "practice": practice}, children=3000)
