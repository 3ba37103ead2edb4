import re
from itertools import permutations

import pytest
from django.test import Client
from django.urls import reverse
from django.utils.html import strip_tags

from games.queens.rules import Rules
from games.queens_table.kind import QUEENS
from games.queens_table.rulebook import pages_for
from games.tables.new_game import bot_seat, child_seat, start_game
from lessons.maths.equations import Equation, Verdict, judge
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import child_client

BOTH = (Operation.ADD, Operation.MUL)


def keys(**house_rules):
    return {page.key for page in pages_for(Rules(**house_rules), 2, BOTH)}


@pytest.mark.parametrize(
    "switch", ["sets", "runs", "two_sided", "mixed", "joined", "bot_checks", "open_hands"]
)
def test_a_house_rule_adds_its_page(switch):
    assert keys(**{switch: True}) - keys() == {switch}


def test_a_gentle_game_has_no_fighting():
    assert keys() - keys(gentle=True) == {"knight", "potion"}


@pytest.mark.parametrize("operations", list(permutations(Operation, 2)), ids=str)
def test_every_example_is_true_and_may_be_played_at_that_table(operations):
    rules = Rules(operations, two_sided=True, mixed=True, joined=True)
    signs = {each.sign: each.value for each in Operation} | {"=": "="}
    rows = [strip_tags(row) for page in pages_for(rules, 2, operations) for row in page.rows]
    examples = [row.split() for row in rows if "=" in row]
    assert len(examples) == 5
    for words in examples:
        equation = Equation(tuple(signs.get(word) or int(word) for word in words))
        assert judge(equation, rules.equation_rules()).verdict is Verdict.TRUE


def test_a_tables_settings_lead_to_its_own_goal_and_maths(child, sibling):
    seats = [child_seat(child), *(bot_seat("buddy") for _ in range(3))]
    game = start_game(QUEENS, Rules((Operation.DIV,), queens_only=True), seats).game
    address, client = reverse("table_rules", args=[game.pk]), child_client(child)
    assert address in client.get(game.get_absolute_url()).text
    page = client.get(address).text
    assert "first to have 4 queens.</p>" in page
    assert re.findall('class="maths">([^=])<', page) == ["÷"]
    assert child_client(sibling).get(address).status_code == 404


def test_the_general_rules_use_the_childs_own_maths_and_a_guest_sees_all(child):
    set_plan(child, Plan((Level(Operation.SUB, within=10),)))
    for client, signs in (child_client(child), "−"), (Client(), "+−×÷"):
        assert reverse("rules") in client.get("/", follow=True).text
        page = client.get(reverse("rules")).text
        assert "".join(re.findall('class="maths">([^=])<', page)) == signs
