"""Bot strength, practice per game and engine speed. Run: python -m benchmarks.simulate"""

from time import process_time

from games.queens.rules import Rules
from games.simulation import simulate
from lessons.maths.operations import Operation

GAMES = 2000
MATCHES = [
    (("clever", "random"), Operation.ADD),
    (("sleepy", "random"), Operation.ADD),
    (("sleepy", "clever"), Operation.ADD),
    *((("clever", "clever"), operation) for operation in Operation),
]


def main() -> None:
    print("| Seats | Operation | First bot wins | Turns each | Equations each | Games a second |")
    print("|---|---|---|---|---|---|")
    for bots, operation in MATCHES:
        began = process_time()
        summary = simulate(Rules((operation,)), bots, GAMES, seed=0)
        speed = GAMES / (process_time() - began)
        print(
            f"| {', '.join(bots)} | {operation.sign} | {summary.wins[0] / GAMES:.1%} "
            f"| {summary.turns_per_player:.1f} | {summary.equations_per_player:.2f} | {speed:.0f} |"
        )


if __name__ == "__main__":
    main()
