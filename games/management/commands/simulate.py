"""Lets bots play, and reports how much practice the rules give."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import msgspec
from django.core.management.base import CommandParser
from msgspec.structs import replace

from games.management import arguments
from games.queens.bots import BOT_NAMES
from games.queens.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from games.queens_table.simulation import Summary, simulate
from games.teaparty.bots import RIGHT_ANSWER_RATES
from games.teaparty.rules import PLAYERS as TEA_PARTY_PLAYERS
from games.teaparty_table import simulation as teaparty_simulation
from lessons.maths.operations import Operation


class Simulator(NamedTuple):
    """`run` takes the preset, operations, bots, number of games and seed."""

    bots: Sequence[str]
    players: range
    run: Callable[[str, tuple[Operation, ...], Sequence[str], int, int], Summary]


def _queens(
    preset: str, operations: tuple[Operation, ...], bots: Sequence[str], games: int, seed: int
) -> Summary:
    return simulate(replace(PRESETS[preset], operations=operations), bots, games, seed)


def _tea_party(
    preset: str, operations: tuple[Operation, ...], bots: Sequence[str], games: int, seed: int
) -> Summary:
    return teaparty_simulation.simulate(bots, games, seed)


SIMULATORS = {
    "queens": Simulator(BOT_NAMES, range(MIN_PLAYERS, MAX_PLAYERS + 1), _queens),
    "teaparty": Simulator(tuple(RIGHT_ANSWER_RATES), TEA_PARTY_PLAYERS, _tea_party),
}


class Command(arguments.RulesCommand):
    help = "Have bots play many games, to show how much practice a rule set gives."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seats", required=True, help="2 to 5 of " + ",".join(BOT_NAMES))
        parser.add_argument("--game", default="queens", choices=list(SIMULATORS))
        parser.add_argument("--preset", default="classic", choices=list(PRESETS))
        parser.add_argument("--operations", default="add", help="any of add,sub,mul,div")
        parser.add_argument("--games", type=int, default=1000, help="default: 1000")
        parser.add_argument("--seed", type=int, default=0, help="default: 0")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        game = SIMULATORS[options["game"]]
        bots = arguments.names("--seats", options["seats"], game.bots)
        if len(bots) not in game.players:
            raise arguments.bad_input(
                f"--seats takes {game.players[0]} to {game.players[-1]} bots, not {len(bots)}."
            )
        if options["games"] < 1:
            raise arguments.bad_input("--games must be 1 or more.")
        operations = arguments.operations(options["operations"])
        summary = game.run(options["preset"], operations, bots, options["games"], options["seed"])
        as_json = options["json"]
        self.stdout.write(
            msgspec.json.encode(summary).decode() if as_json else _table(summary, bots)
        )


def _table(summary: Summary, bots: list[str]) -> str:
    rows = [
        ("Games", f"{summary.games}"),
        *(
            (f"Wins for {bot}", f"{wins} ({wins / summary.games:.1%})")
            for bot, wins in zip(bots, summary.wins, strict=True)
        ),
        ("Turns per player", f"{summary.turns_per_player:.1f}"),
        ("Equations per player", f"{summary.equations_per_player:.2f}"),
        ("Questions per player", f"{summary.questions_per_player:.2f}"),
        ("Hands of 3+ numbers with an equation", f"{summary.solvable_share:.1%}"),
        ("Distinct facts", f"{summary.distinct_facts}"),
    ]
    width = max(len(label) for label, _ in rows)
    return "\n".join(f"{label:<{width}}  {value}" for label, value in rows)
