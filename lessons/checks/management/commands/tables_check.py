"""Prints forms of England's multiplication tables check."""

import json
from random import Random
from typing import Any

from django.core.management.base import CommandParser

from lessons.maths.papers import tables_form
from sleepingqueens.management.standalone import StandaloneCommand, bad_input

MOST_FORMS = 10_000


class Command(StandaloneCommand):
    help = "Print practice forms of England's multiplication tables check, each with its key."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, required=True, help="the same seed, the same forms")
        parser.add_argument("--count", type=int, default=1, help="how many forms")
        parser.add_argument("--json", action="store_true", help="a list of forms, each 25 pairs")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["count"] <= MOST_FORMS:
            raise bad_input(f"--count must be from 1 to {MOST_FORMS}.")
        random = Random(options["seed"])
        forms = [tables_form(random) for _ in range(options["count"])]
        if options["json"]:
            self.stdout.write(json.dumps(forms))
            return
        for number, form in enumerate(forms, 1):
            self.stdout.write(f"Form {number}")
            for place, (a, b) in enumerate(form, 1):
                self.stdout.write(f"{place:2}. {a:2} x {b:2} =")
            key = "  ".join(f"{place}: {a * b}" for place, (a, b) in enumerate(form, 1))
            self.stdout.write(f"Key  {key}\n\n")
