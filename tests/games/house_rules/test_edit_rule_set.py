import pytest
from msgspec.structs import fields

from games.house_rules.choices import rule_sets_for
from games.house_rules.forms import MOST_SETS
from games.house_rules.houses import childs_house
from games.house_rules.models import RuleSet
from games.house_rules.rows import ROWS
from games.models import Game
from games.queens.rules import PRESETS, Rules
from lessons.maths.equations import Equation, EquationRules, Verdict, judge
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client
from tests.games.house_rules.steps import choose, saved
from tests.games.tables.staging import state_of

NEW = "/house-rules/new/"


def test_the_editor_has_a_control_for_every_rule(parent):
    page = adult_client(parent).get(NEW).text

    # Stacking the deck is for the guided game, and is no house rule.
    names = {field.name for field in fields(Rules)} - {"stacked"}
    assert {field for row in ROWS for field in row.fields} == names
    assert all(f'name="{name}"' in page for name in names - {"own_operations"})


@pytest.mark.parametrize("key", ["two_sided", "mixed", "joined"])
def test_an_example_equation_is_allowed_by_its_rule_alone(key):
    signs = {each.sign: each.value for each in Operation} | {"=": "="}
    example = next(row.example for row in ROWS if row.key == key)
    equation = Equation(tuple(signs.get(part) or int(part) for part in example.split()))

    assert judge(equation, EquationRules(tuple(Operation), **{key: True})).verdict is Verdict.TRUE
    assert judge(equation, EquationRules(tuple(Operation))).verdict is Verdict.NOT_IN_RULES


def test_every_rule_is_saved_under_the_name(parent):
    on = ["two_sided", "mixed", "joined", "sets", "runs", "extra_queens", "gentle", "open_hands"]
    on += ["bot_checks", "lantern"]
    numbers = {"questions": 3, "goal_queens": 14, "goal_points": 150}
    sent = {name: ["", "on"] for name in on} | numbers | {"tailored": ""}

    adult_client(parent).post(NEW, sent | {"name": "All", "operations": ["", "div", "mul"]})

    expected = Rules((Operation.MUL, Operation.DIV), **dict.fromkeys(on, True), **numbers)
    assert [each[1:] for each in rule_sets_for(parent)] == [
        ("Lantern", PRESETS["lantern"]),
        ("Practice", PRESETS["practice"]),
        ("Classic", PRESETS["classic"]),
        ("All", expected),
    ]


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"name": ""}, "required"),
        ({"name": "classic"}, "already have"),
        ({"goal_queens": 13}, "only 12 queens"),
        ({"goal_points": 126}, "worth 125 points"),
        ({"goal_queens": "many"}, "whole number"),
        ({"questions": 4}, "valid choice"),
        ({"operations": "pow"}, "valid choice"),
    ],
)
def test_bad_input_is_explained_and_the_rest_is_kept(parent, sent, why):
    page = adult_client(parent).post(NEW, {"name": "Mine", "gentle": "on"} | sent)

    assert why in page.text
    assert 'aria-describedby="meaning-gentle" checked' in page.text
    assert not RuleSet.objects.exists()


def test_an_adult_can_keep_only_so_many_sets(parent):
    for number in range(MOST_SETS):
        saved(parent, f"Set {number}")

    assert "too many sets" in adult_client(parent).post(NEW, {"name": "One more"}).text


def test_a_game_keeps_the_rules_it_began_with(parent, child):
    rule_set = saved(parent, gentle=True)
    choose(parent, parent.families.get(), rule_set.key)
    child_client(child).post("/play-now/", {"operation": "own"})

    adult_client(parent).post(f"/house-rules/{rule_set.pk}/", {"name": "Bedtime", "gentle": ""})

    assert not childs_house(child).default.rules.gentle
    assert state_of(Game.objects.get()).rules.gentle


def test_changing_a_set_in_use_to_maths_outside_a_plan_tells_the_adult_first(parent, child):
    set_plan(child, default_plan([Operation.ADD]))
    rule_set = saved(parent)
    choose(parent, parent.families.get(), rule_set.key)
    client, sent = adult_client(parent), {"name": "Bedtime", "operations": "div"}

    page = client.post(f"/house-rules/{rule_set.pk}/", sent)

    assert "÷ is outside the plan of Ada." in page.text
    assert RuleSet.objects.get().rules == Rules()
    client.post(f"/house-rules/{rule_set.pk}/", sent | {"seen": page.context["seen"]})
    assert RuleSet.objects.get().rules.operations == (Operation.DIV,)


def test_deleting_the_usual_set_goes_back_to_practice_and_keeps_the_locks(parent, child):
    rule_set = saved(parent)
    choose(parent, parent.families.get(), rule_set.key, locked=["gentle"])

    adult_client(parent).post(f"/house-rules/{rule_set.pk}/delete/")

    assert childs_house(child).default.rules == PRESETS["practice"]
    assert childs_house(child).locked == {"gentle"}


def test_only_its_author_can_change_a_set(parent, other_parent, child):
    address = f"/house-rules/{saved(parent).pk}/"

    for action in (address, address + "delete/"):
        assert adult_client(other_parent).post(action, {"name": "Ours"}).status_code == 404
        assert child_client(child).post(action, {"name": "Ours"}).url.startswith("/accounts/login")
    assert RuleSet.objects.get().name == "Bedtime"
    assert "Bedtime" not in adult_client(other_parent).get("/house-rules/").text


def test_saving_says_how_to_use_a_set_until_it_is_in_use(parent):
    hint, device = "To make these the usual rules", adult_client(parent)
    assert hint in device.post(NEW, {"name": "Bedtime"}, follow=True).text

    rule_set = RuleSet.objects.get()
    choose(parent, parent.families.get(), rule_set.key)

    again = device.post(f"/house-rules/{rule_set.pk}/", {"name": "Bedtime"}, follow=True)
    assert "is saved" in again.text
    assert hint not in again.text
