import pytest

from games.house_rules.choices import rule_sets_for
from games.house_rules.houses import childs_house
from games.house_rules.models import HouseChoice
from games.house_rules.rows import ROW_KEYS
from games.models import Game
from lessons.maths.levels import default_plan
from lessons.maths.operations import Operation
from lessons.practice.plans import set_plan
from tests.cast import adult_client, child_client
from tests.games.house_rules.steps import choose, saved
from tests.games.tables.staging import state_of

CHANGES = dict.fromkeys(ROW_KEYS, "on") | {"operations": "mul", "tailored": "", "questions": 0}


@pytest.fixture
def family(parent):
    return parent.families.get()


def test_the_familys_usual_rules_are_what_play_starts(parent, family, child):
    rule_set = saved(parent, own_operations=True, gentle=True)
    choose(parent, family, rule_set.key)

    child_client(child).post("/play-now/", {"operation": "own"})

    assert state_of(Game.objects.get()).rules.gentle


def test_a_class_decides_in_class_and_where_the_family_has_not(
    parent, family, teacher, classroom, child
):
    choose(teacher, classroom, saved(teacher, "Oak's", own_operations=True).key)
    assert childs_house(child).default.name == "Oak's"

    choose(parent, family, "practice")

    assert childs_house(child).default.name == "Practice"
    assert childs_house(child, classroom).default.name == "Oak's"


@pytest.mark.parametrize("row", ROW_KEYS)
def test_a_child_can_change_a_rule_only_while_it_is_not_locked(parent, family, child, row):
    change = {"goal_queens": 2} if row == "goal" else {row: CHANGES[row]}
    table = {"seat": [child.pk, "buddy"]} | change
    device = child_client(child)
    choose(parent, family, "practice", locked=[row])

    refusal = device.post("/tables/new/", table)

    assert "Only a grown-up can change this rule" in refusal.text
    assert f'name="{next(iter(change))}"' not in refusal.text
    assert not Game.objects.exists()
    choose(parent, family, "practice", locked=set(ROW_KEYS) - {row})
    assert device.post("/tables/new/", table).url == Game.objects.get().get_absolute_url()


@pytest.mark.parametrize(
    ("locked", "sent", "control"),
    [
        ("operations", {"operation": "div"}, 'value="div"'),
        ("questions", {"operation": "own", "rules": "classic"}, 'value="classic"'),
    ],
)
def test_locks_hold_for_the_quick_buttons_too(parent, family, child, locked, sent, control):
    assert control in child_client(child).get("/play/").text
    choose(parent, family, "practice", locked=[locked])

    page = child_client(child).post("/play-now/", sent, follow=True)

    assert "notice error" in page.text
    assert control not in page.text
    assert not Game.objects.exists()


def test_a_childs_classic_game_keeps_the_locked_rules(parent, family, child):
    rule_set = saved(parent, own_operations=True, tailored=True, extra_queens=True, goal_queens=13)
    choose(parent, family, rule_set.key, locked=["goal"])

    child_client(child).post("/play-now/", {"operation": "add", "rules": "classic"})

    rules = state_of(Game.objects.get()).rules
    assert (rules.tailored, rules.goal_queens) == (False, 13)


def test_locks_do_not_bind_the_adult(parent, family):
    choose(parent, family, "practice", locked=ROW_KEYS)

    adult_client(parent).post("/play-now/", {"operation": "div", "rules": "classic"})

    assert not state_of(Game.objects.get()).rules.tailored


def test_the_adult_is_told_first_whose_plan_the_maths_is_outside(parent, family, child, sibling):
    set_plan(child, default_plan([Operation.MUL]))
    set_plan(sibling, default_plan([Operation.ADD]))
    key = saved(parent, operations=(Operation.MUL,)).key

    page = choose(parent, family, key, seen="another warning")

    assert "× is outside the plan of Ben." in page.text
    assert not HouseChoice.objects.exists()
    choose(parent, family, key, seen=page.context["seen"])
    assert childs_house(child).default.key == key


def test_the_other_parent_is_offered_the_usual_set_and_no_other(parent, family, other_parent):
    family.adults.add(other_parent)
    saved(parent, "Private")
    choose(parent, family, saved(parent, "Ours").key)

    assert [each.name for each in rule_sets_for(other_parent)] == [
        "Lantern",
        "Practice",
        "Classic",
        "Ours",
    ]


def test_outsiders_choose_nothing(parent, family, other_parent, classroom):
    assert choose(other_parent, family, "classic").status_code == 404
    assert choose(parent, classroom, "classic").status_code == 404
    assert "Pick one of these" in choose(parent, family, saved(other_parent).key).text
    assert not HouseChoice.objects.exists()
