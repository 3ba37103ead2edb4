"""Lists the levels."""

import json
from typing import Any

from django.core.management.base import CommandParser

from lessons.maths.catalogue import LEVELS
from lessons.practice.wording import level_name
from sleepingqueens.management.standalone import StandaloneCommand


class Command(StandaloneCommand):
    help = "List the levels that a child can practise."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="with every fact of each")

    def handle(self, *args: Any, **options: Any) -> None:
        levels = [
            {"key": key, "name": level_name(level), "facts": [fact.key for fact in level.facts]}
            for key, level in LEVELS.items()
        ]
        if options["json"]:
            self.stdout.write(json.dumps(levels))
            return
        for each in levels:
            self.stdout.write(f"{each['key']:16}{len(each['facts']):5} facts  {each['name']}")
