"""Bot strength, practice per game and engine speed. Run: python -m benchmarks.simulate [PART...]"""

import sys
from random import Random
from time import process_time

from msgspec.structs import replace

from games.queens.buddy import ease_from
from games.queens.cards import Card, Kind
from games.queens.engine import start
from games.queens.nudges import best_equation
from games.queens.rules import PRESETS, Rules, SeatRules
from games.queens.simulation import Tally, play, simulate, tally
from games.queens.view import seat_view
from games.simulations import rotations
from lessons.maths.catalogue import LEVELS
from lessons.maths.facts import Fact
from lessons.maths.levels import Level, Plan, default_plan
from lessons.maths.operations import Operation

ADD, SUB, MUL, DIV = Operation
PRACTICE = PRESETS["practice"]
CLASSIC_GAMES = 2000
DECK_GAMES = 600
GAMES_IN_A_ROW = 200
RUNS = 3
MOST_FACTS = 100
MATCHES = [
    (("clever", "random"), ADD),
    (("sleepy", "random"), ADD),
    (("sleepy", "clever"), ADD),
    *((("clever", "clever"), operation) for operation in Operation),
]


def ranked(*levels: Level, weak: tuple[Fact, ...] = ()) -> SeatRules:
    """A seat whose weak facts come first, and the rest in a seeded order."""
    plan = Plan(levels)
    rest = [fact for fact in plan.facts if fact not in weak]
    Random(0).shuffle(rest)
    return SeatRules(plan.operations, (*weak, *rest)[:MOST_FACTS])


WEAK = (Fact.of(MUL, 7, 8), Fact.of(MUL, 6, 9), Fact.of(MUL, 11, 12))
TO_TWELVE = tuple(range(2, 13))
PLANS = {
    **{f"{each.sign}, no plan": SeatRules((each,)) for each in Operation},
    "+ − × ÷, no plan": SeatRules(tuple(Operation)),
    "+ within 5": ranked(Level(ADD, within=5)),
    "− within 5": ranked(Level(SUB, within=5)),
    "+ within 10": ranked(Level(ADD, within=10)),
    "+ within 100": ranked(Level(ADD, within=100)),
    "− within 100": ranked(Level(SUB, within=100)),
    "× 7s": ranked(Level(MUL, tables=(7,))),
    "÷ 7s": ranked(Level(DIV, tables=(7,))),
    "× 12s": ranked(Level(MUL, tables=(12,), up_to=12)),
    "× 2–12, three weak facts": ranked(Level(MUL, tables=TO_TWELVE, up_to=12), weak=WEAK),
    "+ within 20 and × 2, 5, 10": ranked(Level(ADD, within=20), Level(MUL, tables=(2, 5, 10))),
}


def cards_of(fact: Fact) -> tuple[int, ...]:
    """Bots lay out 56, 7 and 8 in only one way, but the cards offer both 56 ÷ 7 and 56 ÷ 8."""
    return tuple(sorted(fact.equation.cards))


def heading(*columns: str) -> None:
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def classic() -> None:
    heading(
        "Seats", "Operation", "First bot wins", "Turns each", "Equations each", "Games a second"
    )
    for bots, operation in MATCHES:
        began = process_time()
        summary = simulate(Rules((operation,)), bots, CLASSIC_GAMES, seed=0)
        row(
            ", ".join(bots),
            operation.sign,
            f"{summary.wins[0] / CLASSIC_GAMES:.1%}",
            f"{summary.turns_per_player:.1f}",
            f"{summary.equations_per_player:.2f}",
            f"{CLASSIC_GAMES / (process_time() - began):.0f}",
        )


def deck() -> None:
    heading(
        "Plan",
        "Solvable",
        "Equations each",
        "With questions",
        "Distinct facts",
        "Facts reached",
        "Commonest fact",
    )
    for name, seat in PLANS.items():
        counts = tally(PRACTICE, ("clever", "clever"), DECK_GAMES, 0, (seat, seat))
        summary = counts.summary()
        played = set(map(cards_of, counts.facts))
        facts = seat.facts or default_plan(seat.operations).facts
        row(
            name,
            f"{summary.solvable_share:.1%}",
            f"{summary.equations_per_player:.2f}",
            f"{summary.equations_per_player + summary.questions_per_player:.1f}",
            f"{summary.distinct_facts}",
            f"{sum(cards_of(fact) in played for fact in facts)} of {len(facts)}",
            f"{max(counts.facts.values()) / counts.equations:.1%}",
        )
        if seat.facts[: len(WEAK)] == WEAK:
            weak_share = sum(counts.facts[fact] for fact in WEAK) / counts.equations
    print(f"\nThe three weak facts made {weak_share:.1%} of their plan's equations.")


def in_a_row(rules: Rules, child: str, opponent: str, seed: int) -> Tally:
    """A simulated child plays game after game, and the opponent is told their recent results."""
    counts = Tally(2)
    won: list[bool] = []
    for seating, game_seed in rotations(2, GAMES_IN_A_ROW, seed):
        bots = [(child, opponent)[player] for player in seating]
        seats = [(SeatRules(), SeatRules(ease=ease_from(won)))[player] for player in seating]
        wins = counts.wins[0]
        counts.add(play(rules, bots, game_seed, seats), seating)
        won.insert(0, counts.wins[0] > wins)
    return counts


def buddy() -> None:
    heading("Rules", "Simulated child", "Wins", "Length against `clever`'s", "Pieces of maths")
    for preset, rules in PRESETS.items():
        for child in ("random", "sleepy", "clever"):
            runs = [in_a_row(rules, child, "buddy", seed) for seed in range(RUNS)]
            usual = [in_a_row(rules, child, "clever", seed) for seed in range(RUNS)]
            maths = sum(run.equations + run.questions for run in runs) / (2 * RUNS * GAMES_IN_A_ROW)
            row(
                preset,
                f"`{child}`",
                ", ".join(f"{run.wins[0] / GAMES_IN_A_ROW:.1%}" for run in runs),
                ", ".join(f"{a.turns / b.turns:.2f}" for a, b in zip(runs, usual, strict=True)),
                f"{maths:.1f}",
            )


def nudges() -> None:
    rules = Rules(tuple(Operation), two_sided=True, mixed=True, joined=True)
    view = seat_view(start(rules, (SeatRules(),) * 2, seed=0)[0], 0)
    chance = Random(0)
    times = []
    for highest in (10, 144) * 250:
        hand = tuple(Card(Kind.NUMBER, 1, chance.randint(1, highest)) for _ in range(5))
        began = process_time()
        best_equation(replace(view, hand=hand))
        times.append(1000 * (process_time() - began))
    mean = sum(times) / len(times)
    print(f"Nudges for {len(times)} hands: mean {mean:.1f} ms, slowest {max(times):.0f} ms of CPU.")


def levels() -> None:
    shares = {}
    for key, level in LEVELS.items():
        seat = SeatRules((level.operation,), level.facts)
        counts = tally(PRACTICE, ("clever", "clever"), 100, 0, (seat, seat))
        shares[key] = counts.summary().solvable_share
    for key in sorted(shares, key=shares.get):
        print(f"{key}: {shares[key]:.1%} solvable")


PARTS = {part.__name__: part for part in (classic, deck, levels, buddy, nudges)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"The parts are {', '.join(PARTS)}, not {', '.join(sorted(unknown))}.")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
        print()
