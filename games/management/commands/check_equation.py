"""Settles a dispute at a real table."""

import re
import sys
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext

from games.management import arguments
from lessons.maths.equations import EquationRules, Verdict, judge
from lessons.maths.parsing import missing_cards, parse_equation
from lessons.wording import explain
from sleepingqueens.management.standalone import BAD_INPUT, StandaloneCommand, bad_input

ALLOWED, NOT_ALLOWED = 0, 1


class Command(StandaloneCommand):
    help = "Say whether an equation may be discarded. Exit 0 if so, 1 if not, 2 if unreadable."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("equation", help='for example "8 - 3 = 5"')
        parser.add_argument("--operations", default="add", help="any of add,sub,mul,div")
        parser.add_argument("--allow", help="any of two-sided,mixed,joined")
        parser.add_argument("--hand", help="the number cards held, for example 8,3,5")

    def handle(self, *args: Any, **options: Any) -> None:
        rules = _rules(options["operations"], options["allow"])
        hand = None if options["hand"] is None else _hand(options["hand"])
        status, words = _ruling(options["equation"], rules, hand)
        (self.stderr if status == BAD_INPUT else self.stdout).write(words)
        if status != ALLOWED:
            sys.exit(status)


def _ruling(text: str, rules: EquationRules, hand: list[int] | None) -> tuple[int, str]:
    # The maths is judged as typed, before a hand can split any number into joined cards.
    as_typed = judge(parse_equation(text), rules)
    if as_typed.verdict is Verdict.UNREADABLE:
        return BAD_INPUT, explain(as_typed)
    if as_typed.verdict is Verdict.FALSE:
        return NOT_ALLOWED, explain(as_typed)
    equation = parse_equation(text, hand)
    judgement = judge(equation, rules)
    if judgement.verdict is not Verdict.TRUE:
        return NOT_ALLOWED, explain(judgement)
    if hand is not None and (missing := missing_cards(equation, hand)):
        words = gettext("That is true! But the hand is missing: %(cards)s.")
        return NOT_ALLOWED, words % {"cards": ", ".join(map(str, missing))}
    words = gettext("%(equation)s is true and may be discarded.")
    return ALLOWED, words % {"equation": equation.text}


def _rules(operations: str, allow: str | None) -> EquationRules:
    forms = arguments.names("--allow", allow, ["two-sided", "mixed", "joined"]) if allow else []
    return EquationRules(
        arguments.operations(operations),
        two_sided="two-sided" in forms,
        mixed="mixed" in forms,
        joined="joined" in forms,
    )


def _hand(text: str) -> list[int]:
    cards = [card.strip() for card in text.split(",")]
    if not all(re.fullmatch(r"[1-9][0-9]{0,5}", card) for card in cards):
        raise bad_input(f"--hand takes number cards, such as 8,3,5, not {text!r}.")
    return [int(card) for card in cards]
