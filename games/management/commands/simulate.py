"""Lets bots play, and reports how much practice the rules give."""

from typing import Any

import msgspec
from django.core.management.base import CommandParser

from games.management import arguments
from games.queens.bots import BOT_NAMES
from games.queens.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from games.simulation import Summary, simulate


class Command(arguments.RulesCommand):
    help = "Bots play many games, seats rotated, to show how much practice a rule set gives."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seats", required=True, help="2 to 5 of " + ",".join(BOT_NAMES))
        parser.add_argument("--game", default="queens", choices=["queens"])
        parser.add_argument("--preset", default="classic", choices=["classic"])
        parser.add_argument("--operations", default="add", help="any of add,sub,mul,div")
        parser.add_argument("--games", type=int, default=1000, help="default: 1000")
        parser.add_argument("--seed", type=int, default=0, help="default: 0")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        bots = arguments.names("--seats", options["seats"], BOT_NAMES)
        if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
            raise arguments.bad_input(
                f"--seats takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}."
            )
        if options["games"] < 1:
            raise arguments.bad_input("--games must be 1 or more.")
        rules = Rules(arguments.operations(options["operations"]))
        summary = simulate(rules, bots, options["games"], options["seed"])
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
