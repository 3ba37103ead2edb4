from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import timezone

from lessons.maths.facts import Fact
from lessons.maths.families import ALL_FAMILIES
from lessons.maths.ladder import Ladder
from lessons.maths.levels import Level, Plan
from lessons.maths.operations import Operation
from lessons.practice import plans
from lessons.practice.models import Why
from lessons.practice.wording import family_name, level_name, plan_summary
from sleepingqueens.accounts.school_years import SCHOOL_YEARS
from tests.cast import adult_client, child_client
from tests.factories import ClassroomFactory

ADD, SUB, MUL, DIV = Operation
SEVENS, TENS = Plan((Level(MUL, tables=(7,)),)), Plan((Level(ADD, within=10),))


def url(child, query=""):
    return reverse("child_plan", args=[child.pk]) + query


def save(adult, child, query="", **fields):
    data = {"mode": "chosen", "fluent_seconds": 6} | fields
    return adult_client(adult).post(url(child, query), data)


def test_a_parent_sets_levels_focus_and_speed_in_one_go(parent, child):
    fields = {"add": 100, "mul": [8, 7], "div": [12], "focus": "8 × 7 = 56; 48÷12 7x8"}
    assert save(parent, child, **fields, fluent_seconds="off", show_clock="on").status_code == 302
    levels = (Level(ADD, 100), Level(MUL, tables=(7, 8)), Level(DIV, tables=(12,), up_to=12))
    assert plans.plan_for(child) == Plan(levels, (Fact.from_key("7x8"), Fact.from_key("48/12")))
    assert plans.preferences_of(child) == (None, True, ())
    assert "Multiplying by 7 and 8" in adult_client(parent).get(url(child)).text


def test_only_real_changes_of_level_are_logged(parent, child):
    automatic = plans.plan_for(child)
    for fields in ({"mul": [7]}, {"mul": [7], "focus": "7x8"}, {"mode": "automatic"}):
        save(parent, child, **fields)
    logged = [(change.why, change.plan) for change in plans.level_changes(child)]
    assert logged == [(Why.CHOSEN, SEVENS), (Why.AUTOMATIC, automatic)]


def test_the_class_plan_holds_in_class_and_the_home_plan_elsewhere(child, classroom, teacher):
    save(teacher, child, mul=[7])
    assert plans.chosen_plan(child) is None
    assert plans.plan_for(child) == plans.plan_for(child, classroom) == SEVENS
    plans.set_plan(child, TENS)
    assert (plans.plan_for(child), plans.plan_for(child, classroom)) == (TENS, SEVENS)
    save(teacher, child, f"?class={classroom.pk}", mode="automatic")
    assert plans.plan_for(child, classroom) == TENS


@pytest.mark.parametrize("how", ["left", "archived"])
def test_a_former_class_no_longer_decides(child, classroom, how):
    plans.set_plan(child, SEVENS, classroom)
    if how == "left":
        classroom.children.remove(child)
    else:
        classroom.archived_at = timezone.now()
        classroom.save()
    assert plans.plan_for(child) == plans.automatic_plan(child)


def test_focus_facts_leave_an_automatic_plan_automatic(parent, child):
    save(parent, child, mode="automatic", focus="6+7, 56/7")
    child.school_year = 0
    plan = plans.plan_for(child)
    assert [fact.key for fact in plan.focus] == ["6+7", "56/7"]
    assert (plan.levels[0].within, plan.operations) == (5, (ADD, SUB, DIV))
    save(parent, child, mode="automatic")
    assert plans.plan_for(child).focus == ()


def test_a_teachers_focus_leaves_the_home_plan_alone(teacher, child, classroom):
    plans.set_plan(child, SEVENS)
    save(teacher, child, mode="automatic")
    assert plans.chosen_plan(child, classroom) is None
    focus = (Fact.from_key("7x8"),)
    plans.set_focus(child, focus, classroom)
    assert plans.plan_for(child, classroom) == Plan(SEVENS.levels, focus)
    assert plans.plan_for(child) == SEVENS


def test_a_new_school_year_moves_the_automatic_plan(child):
    child.school_year = 0
    child.save()
    assert plan_summary(plans.plan_for(child)) == "Adding within 5 · Subtracting within 5"
    assert plans.level_changes(child).get().why == Why.SCHOOL_YEAR


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose at least one thing"),
        ({"add": 7}, "Select a valid choice"),
        ({"mul": [13]}, "Select a valid choice"),
        ({"add": 5, "mode": ""}, "required"),
        ({"add": 5, "fluent_seconds": 4}, "Select a valid choice"),
        ({"add": 5, "focus": "7x8"}, "choose a level for ×"),
        ({"add": 5, "focus": "<b>"}, "“&lt;b&gt;” is not a fact"),
        ({"div": [2], "focus": "7/0"}, "is not a fact"),
        ({"mul": [2], "focus": "99x99"}, "is not a fact"),
        ({"add": 5, "focus": " ".join(f"1+{n}" for n in range(1, 40))}, "too many"),
    ],
)
def test_a_bad_plan_gets_a_message_and_changes_nothing(parent, child, fields, message):
    plans.set_plan(child, SEVENS)
    assert message in save(parent, child, **fields).text
    assert plans.plan_for(child) == SEVENS


def test_only_the_childs_own_adults_set_their_own_plan(parent, other_parent, child, classroom):
    assert save(other_parent, child, add=5).status_code == 404
    for query in (f"?class={classroom.pk}", "?class=x"):
        assert save(parent, child, query, add=5).status_code == 404
    assert child_client(child).post(url(child), {"mode": "chosen", "add": 5}).status_code == 302
    assert not child.chosen_plans.exists()


def test_every_family_has_a_name_of_its_own():
    assert len(set(map(family_name, ALL_FAMILIES))) == len(ALL_FAMILIES)


@pytest.mark.parametrize("year", SCHOOL_YEARS)
def test_the_manual_gives_each_years_starting_levels(year):
    manual = (Path(__file__).parents[3] / "docs/mastery.md").read_text(encoding="utf-8")
    row = next(line for line in manual.splitlines() if line.startswith(f"| {year or 'K'} |"))
    written = [cell.strip() for cell in row.split("|")[3:-1] if cell.strip()]
    levels = Ladder().plan(year).levels
    assert written == [level_name(each).split(" ", 1)[1].removeprefix("by ") for each in levels]


def test_each_class_of_a_child_has_a_link_to_its_own_plan(child, classroom, teacher):
    other = ClassroomFactory(teachers=[teacher])
    other.children.add(child)
    page = adult_client(teacher).get(url(child)).text
    assert f'href="?class={classroom.pk}"' in page
    assert f'href="?class={other.pk}"' in page
