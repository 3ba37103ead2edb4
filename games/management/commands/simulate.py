"""Lets bots play, and reports how much practice the rules give."""

from typing import Any

import msgspec
from django.core.management.base import CommandParser

from games.management import arguments
from games.simulations import Simulator, Summary
from games.tables.kinds import KINDS, usual_kind
from sleepingqueens.management.standalone import StandaloneCommand, bad_input


def _simulators() -> dict[str, Simulator]:
    return {name: kind.simulator for name, kind in KINDS.items() if kind.simulator}


class Command(StandaloneCommand):
    help = "Have bots play many games, to show how much practice a rule set gives."

    def add_arguments(self, parser: CommandParser) -> None:
        games, usual = _simulators(), usual_kind().name
        presets = [preset for game in games.values() for preset in game.presets]
        parser.add_argument(
            "--seats", required=True, help="2 to 5 of " + ",".join(games[usual].bots)
        )
        parser.add_argument("--game", default=usual, choices=list(games))
        parser.add_argument("--preset", default=presets[0], choices=presets)
        parser.add_argument("--operations", default="add", help="any of add,sub,mul,div")
        parser.add_argument("--games", type=int, default=1000, help="default: 1000")
        parser.add_argument("--seed", type=int, default=0, help="default: 0")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        game, players = _simulators()[options["game"]], KINDS[options["game"]].players
        bots = arguments.names("--seats", options["seats"], game.bots)
        if len(bots) not in players:
            raise bad_input(f"--seats takes {players[0]} to {players[-1]} bots, not {len(bots)}.")
        if options["games"] < 1:
            raise bad_input("--games must be 1 or more.")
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
